/** Bouton's theory of Nim, for heaps of any size. */
@NullMarked
package dev.grundy.method.nim;

import org.jspecify.annotations.NullMarked;
