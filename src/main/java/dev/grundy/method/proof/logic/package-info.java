/** What a proof rests on: the rules as conditions, the rank, the induction, and the way from their terms to the solvers. */
@NullMarked
package dev.grundy.method.proof.logic;

import org.jspecify.annotations.NullMarked;
