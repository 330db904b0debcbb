/**
 * A rule game over sets, strings and lists as data: finitely many cells, and plays that test and write them.
 *
 * <p>The form may trap where the script would not fail, but never the other way round. So whoever meets a trap gives up,
 * and the evaluator has the last word.
 */
@NullMarked
package dev.grundy.model.board;

import org.jspecify.annotations.NullMarked;
