/**
 * A game against the engine, for a page that knows nothing of games: what to draw, and which spots of the drawing make
 * up which move. Start at {@link dev.grundy.playground.play.PlayedGame}.
 */
@NullMarked
package dev.grundy.playground.play;

import org.jspecify.annotations.NullMarked;
