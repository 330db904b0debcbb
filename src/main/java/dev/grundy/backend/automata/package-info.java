/**
 * Decides sentences with finite automata, as Büchi showed how. Numbers are written in one numeration, one under
 * another, and read a column at a time from the most significant. A condition is the automaton that accepts the
 * numbers that satisfy it: "and" is a product, "not" a complement, and "some" a projection.
 *
 * <p>{@link dev.grundy.backend.automata.Learner} only guesses. Everything else here is trusted by a proof.
 */
@NullMarked
package dev.grundy.backend.automata;

import org.jspecify.annotations.NullMarked;
