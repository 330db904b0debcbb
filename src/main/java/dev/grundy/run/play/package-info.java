/** A game against the engine: the moves so far, and its strategy. */
@NullMarked
package dev.grundy.run.play;

import org.jspecify.annotations.NullMarked;
