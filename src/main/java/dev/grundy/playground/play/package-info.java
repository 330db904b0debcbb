/** A game of {@code play}, for the page. */
@NullMarked
package dev.grundy.playground.play;

import org.jspecify.annotations.NullMarked;
