package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** Lowers the built-ins that reduce a collection to one number, for a back end. */
final class Reductions {
    private static final int LONGEST_CHAIN = 8;
    private static final Action ONE = new Action.Append(Terms.ONE);

    private final ExprLowering exprs;
    private final Span span;

    Reductions(ExprLowering exprs, Span span) {
        this.exprs = exprs;
        this.span = span;
    }

    Term count(Expr collection) {
        ClauseLowering clauses = ClauseLowering.inOrder(exprs);
        Function<Operand, Action> each = item -> clauses.after(item, ONE, span);
        if (!(collection instanceof Expr.Comprehension)) {
            Operand list = exprs.lower(collection);
            if (list instanceof Operand.Ascending || list instanceof Operand.StateList) {
                return list instanceof Operand.Ascending ascending ? ascending.length() : Lists.LENGTH;
            }
        }
        return new Term.Fold(Op.ADD, items(collection, clauses, each), Terms.ZERO);
    }

    /** The sum of nothing is no plain 0, except in all that a game on a list can lower, and so it fails. */
    Term sum(Expr collection) {
        Action items = items(collection, ClauseLowering.inOrder(exprs), this::append);
        return new Term.Fold(Op.ADD, items, exprs.locals().hasStateList() ? Terms.ZERO : Terms.UNDEFINED);
    }

    /** The same operand, for a place in which the sum of nothing is 0. */
    static Operand asNumber(Operand operand) {
        return operand instanceof Operand.Ratio ratio && ratio.top() instanceof Term.Fold sum && sum.op() == Op.ADD
                ? new Operand.Ratio(new Term.Fold(Op.ADD, sum.items(), Terms.ZERO), ratio.bottom())
                : operand;
    }

    /** For an operation that starts from a number. */
    Term fold(Expr collection, Op op, Term start) {
        Action items = items(collection, ClauseLowering.inOrder(exprs), this::append);
        return new Term.Fold(op, Action.all(new Action.Append(start), items), start);
    }

    Term extreme(Expr collection, Op op) {
        Action items = items(collection, ClauseLowering.inAnyOrder(exprs), this::append);
        List<Term> listed = items.everyAction()
                .filter(Action.Append.class::isInstance)
                .map(each -> ((Action.Append) each).item())
                .toList();
        // The analyses can read min(x, y), but not a fold.
        boolean isWrittenOut = listed.size() <= LONGEST_CHAIN
                && items.everyAction()
                        .allMatch(each -> each instanceof Action.Sequence || each instanceof Action.Append);
        return isWrittenOut
                ? listed.stream().reduce((a, b) -> Terms.apply(op, a, b)).orElse(Terms.UNDEFINED)
                : new Term.Fold(op, items, Terms.UNDEFINED);
    }

    Term first(Expr collection) {
        return new Term.Fold(null, items(collection, ClauseLowering.lazily(exprs), this::append), Terms.UNDEFINED);
    }

    Term last(Expr collection) {
        if (!(exprs.lower(collection) instanceof Operand.Ascending list)) {
            throw Operands.unfit(span);
        }
        Operand index = new Operand.Ratio(Terms.subtract(list.length(), Terms.ONE));
        return Operands.whole(exprs.index(list, index, span), span);
    }

    /** Whether some item has a truth value. Where the search cannot be left early, it is not. */
    Term some(Expr collection, boolean sought) {
        Function<Operand, Action> each = item -> {
            Term truth = Operands.truth(item, span);
            return Action.when(sought ? truth : Terms.not(truth), ONE);
        };
        try {
            return new Term.Fold(null, items(collection, ClauseLowering.lazily(exprs), each), Terms.FALSE);
        } catch (GaveUp isMadeWhole) {
            return new Term.Fold(Op.MAX, items(collection, ClauseLowering.inAnyOrder(exprs), each), Terms.FALSE);
        }
    }

    Term has(Operand collection, Operand item) {
        Shared shared = new Shared(exprs);
        Operand sought = shared.of(new Operand.Ratio(Operands.whole(item, span)));
        Action finds = ClauseLowering.inAnyOrder(exprs)
                .forEach(collection, other -> Action.when(exprs.equal(sought, other, span), ONE), span);
        return new Term.Fold(Op.MAX, shared.around(finds), Terms.FALSE);
    }

    private Action append(Operand item) {
        return new Action.Append(Operands.whole(item, span));
    }

    /** The evaluator needs no walk along a range, so that is left to it. */
    private Action items(Expr collection, ClauseLowering clauses, Function<Operand, Action> each) {
        if (collection instanceof Expr.Comprehension items && clauses.mayFuse(items)) {
            return clauses.lower(items.clauses(), () -> each.apply(exprs.lower(items.item())));
        }
        Operand operand = exprs.lower(collection);
        if (Operands.run(operand, span) != null) {
            throw Operands.unfit(span);
        }
        return clauses.forEach(operand, each, span);
    }
}
