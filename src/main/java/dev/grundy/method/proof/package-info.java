/**
 * Closed forms for games, and proofs of them. A formula is guessed from computed values, and then proved by
 * induction: for linear rules each step is a sentence of Presburger arithmetic, which Z3 decides.
 *
 * <p>A guess is never trusted, so the code that guesses may be as bold as it likes. A proof rests only on
 * {@link dev.grundy.method.proof.LinearGame}, {@link dev.grundy.method.proof.Ranking}, {@link dev.grundy.method.proof.Induction},
 * {@link dev.grundy.method.proof.Deduction} and the way from their terms to the solver.
 */
@NullMarked
package dev.grundy.method.proof;

import org.jspecify.annotations.NullMarked;
