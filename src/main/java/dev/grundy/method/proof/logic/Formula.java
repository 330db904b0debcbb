package dev.grundy.method.proof.logic;

import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A closed form for a game, which may or may not be true.
 *
 * @param value a term in the coordinates; for outcomes it is 0 at the P-positions and 1 elsewhere
 * @param cases conditions by which to divide the step of an induction; the states that meet none are base cases
 * @param sumBelow for one coordinate, the nim-sum of the values of all the heaps below its argument
 */
public record Formula(Aspect kind, Term value, List<Case> cases, Definition sumBelow) {

    /** Some states, and the formula's simplest form on them. */
    public record Case(Term when, Term value) {}

    private static final int MOST_CASES = 16;

    public Formula(Aspect kind, Term value, List<Case> cases) {
        this(kind, value, cases, new Definition("the nim-sum of a run", 1));
        Term n = new Term.Variable(0);
        List<Term> last = List.of(Terms.subtract(n, Terms.ONE));
        Term step = Terms.apply(Op.XOR, new Term.Call(sumBelow, last), Terms.at(value, last));
        sumBelow.define(Terms.choose(Algebra.is(n, 0), Terms.ZERO, step));
    }

    /** A formula whose cases are the residues that it mentions, or else the orders of two coordinates. */
    public static Formula of(Aspect kind, Term value, int coordinates) {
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

    public static Term outcome(Term isP) {
        return Terms.choose(isP, Terms.ZERO, Terms.ONE);
    }

    public Term isP() {
        return kind == Aspect.OUTCOMES ? value.children().get(0) : Algebra.is(value, 0);
    }

    /** Sprague-Grundy: the value of a sum is the nim-sum of its parts' values. The empty sum is a sink. */
    public Term after(FlatGame.Option move, Convention convention) {
        if (move.isRun()) {
            Term end = Terms.add(move.parts().get(1).get(0), Terms.ONE);
            return Terms.apply(Op.XOR, new Term.Call(sumBelow, move.parts().get(0)), Terms.call(sumBelow, end));
        }
        return move.parts().stream()
                .map(this::valueOf)
                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                .orElse(Terms.of(convention.sinkValue()));
    }

    /** A fixed part has a fixed value, which is bounded even if the formula is not. */
    private Term valueOf(List<Term> part) {
        Term term = Terms.at(value, part);
        return part.stream().allMatch(Term.Constant.class::isInstance) && Presburger.allows(value)
                ? new Term.Constant(Evaluation.at(List.of()).of(term))
                : term;
    }
}
