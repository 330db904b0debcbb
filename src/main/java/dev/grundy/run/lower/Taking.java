package dev.grundy.run.lower;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** Lowers the amounts after {@code take}. */
final class Taking {
    private final ExprLowering exprs;
    private final ClauseLowering clauses;
    private final Term heap;
    private final Function<Term, Action> leave;
    private final Span span;

    /**
     * Takes from a heap.
     *
     * @param leave the move to a heap, if that is a state
     */
    Taking(ExprLowering exprs, Term heap, Function<Term, Action> leave, Span span) {
        this.exprs = exprs;
        this.clauses = ClauseLowering.inAnyOrder(exprs);
        this.heap = heap;
        this.leave = leave;
        this.span = span;
    }

    /** The moves of a rule, to which a negative amount is an error, and 0 no move. */
    Action take(Operand amounts) {
        return take(amounts, true);
    }

    /** The moves of a form, whose amounts are known to be positive. */
    Action takePositive(Operand amounts) {
        return take(amounts, false);
    }

    private Action take(Operand amounts, boolean tests) {
        Operand.Run run = Operands.run(amounts, span);
        if (run != null) {
            Term to = run.step() < 0 ? run.to() : run.to() == null ? heap : Terms.apply(Op.MIN, run.to(), heap);
            return clauses.over(
                    new Operand.Run(run.from(), to, run.step()), k -> take(new Operand.Ratio(k), tests), span);
        } else if (Operands.items(amounts) != null) {
            return clauses.overItems(amounts, item -> take(item, tests), span);
        } else if (Operands.isComputed(amounts) && !exprs.isStated()) {
            return clauses.forEach(amounts, item -> take(item, tests), span);
        } else if (amounts instanceof Operand.Union union) {
            return new Action.Sequence(
                    union.parts().stream().map(part -> take(part, tests)).toList());
        } else if (exprs.isStated() && Sets.needsSearch(amounts, span)) {
            return Action.all(
                    Action.when(tests ? hasBelow(amounts, Terms.ZERO) : Terms.FALSE, new Action.Fail()),
                    clauses.over(
                            new Operand.Run(Terms.ONE, heap, 1),
                            k -> clauses.when(
                                    exprs.member(new Operand.Ratio(k), amounts, span),
                                    () -> leave.apply(Terms.subtract(heap, k))),
                            span));
        }
        return clauses.once(Operands.whole(amounts, span), amount -> {
            Action move = leave.apply(Terms.subtract(heap, amount));
            return tests
                    ? Action.all(
                            Action.when(Terms.less(amount, Terms.ZERO), new Action.Fail()),
                            Action.when(Terms.less(Terms.ZERO, amount), move))
                    : move;
        });
    }

    /** A condition that holds if some amount is less than a bound, and mostly only then. */
    Term hasBelow(Operand amounts, Term bound) {
        Operand.Run run = Operands.run(amounts, span);
        List<Operand> parts = amounts instanceof Operand.Union union ? union.parts() : Operands.items(amounts);
        if (run != null && run.step() > 0) {
            Term hasItems = run.to() == null ? Terms.TRUE : Terms.atMost(run.from(), run.to());
            return Terms.and(Terms.less(run.from(), bound), hasItems);
        } else if (parts != null) {
            return parts.stream().map(part -> hasBelow(part, bound)).reduce(Terms.FALSE, Terms::or);
        } else if (amounts instanceof Operand.Sieve sieve) {
            return hasBelow(sieve.collection(), bound);
        } else if (run == null && !Sets.needsSearch(amounts, span)) {
            return Terms.less(Operands.whole(amounts, span), bound);
        }
        Term.Variable k = exprs.locals().newVariable();
        Term isAmount =
                ((StatedLowering) exprs).demands.forEvery(k, () -> exprs.member(new Operand.Ratio(k), amounts, span));
        return new Term.Exists(k, Terms.and(Terms.less(k, bound), isAmount));
    }
}
