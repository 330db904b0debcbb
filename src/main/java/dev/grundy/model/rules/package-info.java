/**
 * A rule game over integers, or over one list of them, as data: loops, guards and targets. The
 * compiler, the analyses and the prover read this form, and never the syntax tree.
 *
 * <p>The form may fail where the script would not, but never the other way round. So whoever meets a
 * failure gives up, and the evaluator has the last word.
 */
@NullMarked
package dev.grundy.model.rules;

import org.jspecify.annotations.NullMarked;
