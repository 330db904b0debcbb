package dev.grundy.method.proof;

import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A closed form for a game, which may or may not be true.
 *
 * @param value a term in the coordinates; for outcomes it is 0 at the P-positions and 1 elsewhere
 * @param cases conditions by which to divide the step of an induction; the states that meet none are base cases
 */
public record Formula(Kind kind, Term value, List<Case> cases) {
    /** What a formula gives. */
    public enum Kind {
        VALUES,
        OUTCOMES
    }

    /** Some states, and the formula's simplest form on them. */
    public record Case(Term when, Term value) {}

    private static final int MOST_CASES = 16;

    /** A formula whose cases are the residues that it mentions, or else the orders of two coordinates. */
    static Formula of(Kind kind, Term value, int coordinates) {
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
        return kind == Kind.OUTCOMES ? value.children().get(0) : Algebra.is(value, 0);
    }

    public BigInteger at(List<BigInteger> state) {
        return Evaluation.at(state).of(value);
    }

    /** Sprague-Grundy: the value of a sum is the nim-sum of its parts' values. The empty sum is a sink. */
    Term after(LinearGame.Option move, boolean misere) {
        return move.parts().stream()
                .map(this::valueOf)
                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                .orElse(misere ? Terms.ONE : Terms.ZERO);
    }

    /** A fixed part has a fixed value, which is bounded even if the formula is not. */
    private Term valueOf(List<Term> part) {
        Term term = Algebra.at(value, part);
        return part.stream().allMatch(Term.Constant.class::isInstance)
                ? new Term.Constant(Evaluation.at(List.of()).of(term))
                : term;
    }
}
