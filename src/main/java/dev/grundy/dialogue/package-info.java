/**
 * What is said in a game against the engine, by both sides, wherever it is played. Start at {@link
 * dev.grundy.dialogue.Dialogue}.
 */
@NullMarked
package dev.grundy.dialogue;

import org.jspecify.annotations.NullMarked;
