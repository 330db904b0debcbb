package dev.grundy.method.proof.guess;

import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The usual formulas for a family of games on one heap, whose period depends on its parameters. */
final class FamilyGuesses {
    private FamilyGuesses() {}

    /** Each coordinate in turn is taken for the heap. */
    static Stream<Term> of(Aspect kind, List<Term> state) {
        return state.stream().flatMap(heap -> {
            List<Term> parameters = new ArrayList<>(state);
            parameters.remove(heap);
            return Stream.of(0, 1, 2, -1)
                    .map(extra -> Terms.add(Algebra.sum(parameters), Terms.of(extra)))
                    .flatMap(period -> kind == Aspect.VALUES
                            ? values(heap, period, parameters)
                            : conditions(Terms.apply(Op.MOD, heap, period), parameters)
                                    .map(Formula::outcome));
        });
    }

    private static Stream<Term> values(Term heap, Term period, List<Term> parameters) {
        Term remainder = Terms.apply(Op.MOD, heap, period);
        Term turns = Terms.floorDivide(heap, period);
        return Stream.concat(
                Stream.of(remainder, turns, Algebra.mod(turns, 2)),
                parameters.stream().map(width -> Terms.floorDivide(remainder, width)));
    }

    private static Stream<Term> conditions(Term remainder, List<Term> parameters) {
        return Stream.concat(
                Stream.of(Algebra.is(remainder, 0), Algebra.is(remainder, 1)),
                parameters.stream().map(width -> Terms.less(remainder, width)));
    }
}
