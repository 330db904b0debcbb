/** The forms of a game, and how a state is read after {@code at} and written in an answer. It knows no method. */
@NullMarked
package dev.grundy.model.game;

import org.jspecify.annotations.NullMarked;
