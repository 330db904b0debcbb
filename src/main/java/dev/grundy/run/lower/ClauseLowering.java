package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lowers clauses to loops and guards. */
final class ClauseLowering {
    private static final int MOST_UNROLLED = 32;

    private final ExprLowering exprs;
    private final Locals locals;

    ClauseLowering(ExprLowering exprs) {
        this.exprs = exprs;
        this.locals = exprs.locals();
    }

    /** Runs the body, which is lowered with the clauses' names in scope, for each case. */
    Action lower(List<? extends Clause> clauses, Supplier<Action> body) {
        if (clauses.isEmpty()) {
            return body.get();
        }
        Supplier<Action> rest = () -> lower(clauses.subList(1, clauses.size()), body);
        if (clauses.get(0) instanceof Clause.If guard) {
            Term condition = exprs.truth(guard.condition());
            return condition.equals(Terms.FALSE)
                    ? Action.all()
                    : Action.when(condition, exprs.assuming(condition, rest));
        }
        if (clauses.get(0) instanceof Clause.Let let) {
            return bind(let.pattern(), exprs.lower(let.value()), rest);
        }
        return loop((Clause.For) clauses.get(0), rest);
    }

    private Action bind(Pattern pattern, Operand value, Supplier<Action> rest) {
        if (value instanceof Operand.Ratio ratio) {
            return once(ratio.top(), top -> {
                locals.bind(pattern, new Operand.Ratio(top, ratio.bottom()));
                return rest.get();
            });
        }
        locals.bind(pattern, value);
        return rest.get();
    }

    /** A term that may fail is evaluated here and once, whether or not it is used. */
    Action once(Term term, Function<Term, Action> use) {
        if (Locals.isCopyable(term)) {
            return use.apply(term);
        }
        Term.Variable variable = locals.newVariable();
        return new Action.Bind(variable, term, use.apply(variable));
    }

    private Action loop(Clause.For loop, Supplier<Action> rest) {
        Expr written = loop.collection().bare();
        Span span = written.span();
        Function<Term, Action> each = item -> bind(loop.pattern(), new Operand.Ratio(item), rest);
        Operand collection = exprs.lower(written);
        if (collection instanceof Operand.StateIndices) {
            return over(new Operand.Run(Terms.ZERO, Lists.LAST_INDEX, 1), each, span);
        }
        Operand.Run run = Operands.run(collection, span);
        if (run != null) {
            return over(run, each, span);
        }
        if (collection instanceof Operand.StateList) {
            return over(
                    new Operand.Run(Terms.ZERO, Lists.LAST_INDEX, 1), i -> each.apply(Terms.apply(Op.ITEM, i)), span);
        }
        // A set that is written out may repeat an item, which would then be counted twice.
        if (collection instanceof Operand.Several set && set.brackets() == Expr.Brackets.SET) {
            throw Operands.unfit(span);
        }
        return overItems(collection, item -> bind(loop.pattern(), item, rest), span);
    }

    /** Unrolls a short collection, and makes a table of a long one. */
    Action overItems(Operand collection, Function<Operand, Action> each, Span span) {
        List<Operand> items = Operands.items(collection);
        if (items != null && items.size() <= MOST_UNROLLED) {
            return new Action.Sequence(items.stream().map(each).toList());
        }
        List<Long> table = Operands.table(collection);
        if (table == null) {
            throw Operands.unfit(span);
        }
        return over(
                new Operand.Run(Terms.ZERO, Terms.of(table.size() - 1L), 1),
                i -> each.apply(new Operand.Ratio(new Term.Lookup(table, i))),
                span);
    }

    Action over(Operand.Run run, Function<Term, Action> each, Span span) {
        if (run.to() == null) {
            throw Operands.unfit(span);
        }
        Term.Variable variable = locals.newVariable();
        return new Action.Loop(variable, run.from(), run.to(), run.step(), each.apply(variable));
    }
}
