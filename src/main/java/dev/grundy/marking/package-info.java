/** Marks submissions against a key, one question at a time. */
@NullMarked
package dev.grundy.marking;

import org.jspecify.annotations.NullMarked;
