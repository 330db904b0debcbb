/**
 * Solves a {@code Board} on bits. Its pieces, its symmetries and the proof that it ends all come from its plays.
 */
@NullMarked
package dev.grundy.method.board;

import org.jspecify.annotations.NullMarked;
