/**
 * The theory of impartial games: options, mex, memos, sums, and the budget that bounds a search.
 * It knows nothing of the language. Implement {@link dev.grundy.engine.Game} and ask a {@link
 * dev.grundy.engine.Solver}.
 */
@NullMarked
package dev.grundy.engine;

import org.jspecify.annotations.NullMarked;
