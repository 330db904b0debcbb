/**
 * Closed forms for games, and proofs of them. A formula is guessed from computed values, and then proved by
 * induction. Each step is a sentence, which Z3 decides if it is linear, and automata otherwise.
 *
 * <p>A guess is never trusted, so the code that guesses may be as bold as it likes. A proof rests only on
 * {@link dev.grundy.method.proof.FlatGame}, {@link dev.grundy.method.proof.Ranking}, {@link dev.grundy.method.proof.Induction},
 * {@link dev.grundy.method.proof.Deduction} and the way from their terms to the solvers.
 */
@NullMarked
package dev.grundy.method.proof;

import org.jspecify.annotations.NullMarked;
