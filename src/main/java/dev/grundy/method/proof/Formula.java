package dev.grundy.method.proof;

import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A closed form for a game, which may or may not be true.
 *
 * @param value a term in the coordinates; for outcomes it is 0 at the P-positions and 1 elsewhere
 * @param cases conditions by which to divide the step of an induction; the states that meet none are base cases
 */
record Formula(Aspect kind, Term value, List<Case> cases) {

    /** Some states, and the formula's simplest form on them. */
    record Case(Term when, Term value) {}

    private static final int MOST_CASES = 16;

    /** A formula whose cases are the residues that it mentions, or else the orders of two coordinates. */
    static Formula of(Aspect kind, Term value, int coordinates) {
        List<Term> state = Algebra.coordinates(coordinates);
        List<Term> conditions = List.of(Terms.TRUE);
        for (Term term : value.subterms().distinct().toList()) {
            Long modulus = term.is(Op.MOD) ? term.children().get(1).small() : null;
            if (modulus != null && modulus > 0 && modulus * conditions.size() <= MOST_CASES) {
                conditions = conditions.stream()
                        .flatMap(outer -> IntStream.range(0, modulus.intValue())
                                .mapToObj(residue -> Terms.and(outer, Algebra.is(term, residue))))
                        .toList();
            }
        }
        if (conditions.size() == 1 && coordinates == 2) {
            Term x = state.get(0);
            Term y = state.get(1);
            conditions = List.of(Terms.less(y, x), Terms.equal(x, y), Terms.less(x, y));
        }
        return new Formula(
                kind,
                value,
                conditions.stream().map(when -> new Case(when, value)).toList());
    }

    static Term outcome(Term isP) {
        return Algebra.choose(isP, Terms.ZERO, Terms.ONE);
    }

    Term isP() {
        return kind == Aspect.OUTCOMES ? value.children().get(0) : Algebra.is(value, 0);
    }

    BigInteger at(List<BigInteger> state) {
        return Evaluation.at(state).of(value);
    }

    /** Sprague-Grundy: the value of a sum is the nim-sum of its parts' values. The empty sum is a sink. */
    Term after(LinearGame.Option move, Convention convention) {
        return move.parts().stream()
                .map(this::valueOf)
                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                .orElse(Terms.of(convention.sinkValue()));
    }

    /** A fixed part has a fixed value, which is bounded even if the formula is not. */
    private Term valueOf(List<Term> part) {
        Term term = Algebra.at(value, part);
        return part.stream().allMatch(Term.Constant.class::isInstance)
                ? new Term.Constant(Evaluation.at(List.of()).of(term))
                : term;
    }

    /** The formula that a claim states, if it is about one game at its variables. */
    static @Nullable Formula statedBy(Claim claim) {
        List<Term.Variable> variables = claim.variables();
        if (claim.questions().size() != 1) {
            return null;
        }
        Claim.Question question = claim.questions().get(0);
        List<Term> state = question.state();
        if (state.size() != variables.size() || !state.containsAll(variables)) {
            return null;
        }
        Map<Term.Variable, Term> renaming = new HashMap<>(Map.of(question.answer(), Terms.ZERO));
        variables.forEach(variable -> renaming.put(variable, new Term.Variable(state.indexOf(variable))));
        if (question.aspect() == Aspect.OUTCOMES) {
            Term isP = Terms.substitute(
                    otherSide(claim.holds(), Algebra.is(question.answer(), 0)).orElse(claim.holds()), renaming);
            return of(question.aspect(), outcome(isP), state.size());
        }
        return otherSide(claim.holds(), question.answer())
                .map(value -> of(question.aspect(), Terms.substitute(value, renaming), state.size()))
                .orElse(null);
    }

    /** What a claim equates a term with, or what it says the term's opposite is not. */
    private static Optional<Term> otherSide(Term holds, Term side) {
        if (holds instanceof Term.Apply apply && apply.op() == Op.EQUAL) {
            for (int i = 0; i < 2; i++) {
                Term other = apply.operands().get(1 - i);
                if (apply.operands().get(i).equals(side)) {
                    return Optional.of(other);
                } else if (apply.operands().get(i).equals(Terms.not(side))) {
                    return Optional.of(Terms.not(other));
                }
            }
        }
        return Optional.empty();
    }
}
