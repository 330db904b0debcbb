/** The theorems that give the values of the library's games. A test compares each with its game's rules. */
@NullMarked
package dev.grundy.method.classic;

import org.jspecify.annotations.NullMarked;
