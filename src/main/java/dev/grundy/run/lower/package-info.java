/** Translates a resolved rule game, or a claim's arithmetic, into the {@code rules} form, where it fits. */
@NullMarked
package dev.grundy.run.lower;

import org.jspecify.annotations.NullMarked;
