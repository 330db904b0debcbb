/**
 * Closed forms for games, and proofs of them. A formula is guessed from computed values, and then proved by
 * induction. Each step is a sentence, which Z3 decides if it is linear, and automata otherwise.
 */
@NullMarked
package dev.grundy.method.proof;

import org.jspecify.annotations.NullMarked;
