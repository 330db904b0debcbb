package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers clauses to loops and guards. */
final class ClauseLowering {
    private static final int MOST_UNROLLED = 32;
    private static final int MOST_INDICES = 8;

    private final ExprLowering exprs;
    private final Locals locals;

    private final Order order;

    private enum Order {
        /** All the cases are gone through, and neither their order nor a repeat matters. */
        ANY,
        /** They come in the evaluator's order, and each as often. */
        EXACT,
        /** The same, but they may be left early. The evaluator makes a whole list before it goes through it. */
        LAZY
    }

    private ClauseLowering(ExprLowering exprs, Order order) {
        this.exprs = exprs;
        this.locals = exprs.locals();
        this.order = order;
    }

    static ClauseLowering inOrder(ExprLowering exprs) {
        return new ClauseLowering(exprs, Order.EXACT);
    }

    static ClauseLowering inAnyOrder(ExprLowering exprs) {
        return new ClauseLowering(exprs, Order.ANY);
    }

    static ClauseLowering lazily(ExprLowering exprs) {
        return new ClauseLowering(exprs, Order.LAZY);
    }

    /** Runs the body, which is lowered with the clauses' names in scope, for each case. */
    Action lower(List<? extends Clause> clauses, Supplier<Action> body) {
        if (clauses.isEmpty()) {
            return body.get();
        }
        Supplier<Action> rest = () -> lower(clauses.subList(1, clauses.size()), body);
        if (clauses.get(0) instanceof Clause.If guard) {
            return when(exprs.truth(guard.condition()), rest);
        }
        if (clauses.get(0) instanceof Clause.Let let) {
            return bind(let.pattern(), exprs.lower(let.value()), rest);
        }
        Clause.For loop = (Clause.For) clauses.get(0);
        return loop(loop.collection(), item -> bind(loop.pattern(), item, rest));
    }

    Action when(Term condition, Supplier<Action> body) {
        return condition.equals(Terms.FALSE) ? Action.all() : Action.when(condition, exprs.assuming(condition, body));
    }

    /** Lowers the branch of a conditional that is taken. */
    Action choose(Expr.Conditional choice, Function<Expr, Action> branch) {
        Term condition = exprs.truth(choice.condition());
        return Action.all(
                when(condition, () -> branch.apply(choice.then())),
                when(Terms.not(condition), () -> branch.apply(choice.otherwise())));
    }

    private Action bind(Pattern pattern, Operand value, Supplier<Action> rest) {
        if (value instanceof Operand.Ratio ratio) {
            return once(ratio.top(), top -> {
                locals.bind(pattern, new Operand.Ratio(top, ratio.bottom()));
                return rest.get();
            });
        }
        Shared shared = new Shared(exprs);
        exprs.bind(pattern, shared.of(value));
        return shared.around(rest.get());
    }

    /** An action that follows the making of a value that it does not use. */
    Action after(Operand value, Action action, Span span) {
        Shared shared = new Shared(exprs);
        exprs.argument(shared.of(value), span);
        return shared.around(action);
    }

    /** A term that may fail is evaluated here and once, whether or not it is used. */
    Action once(Term term, Function<Term, Action> use) {
        if (exprs.keeps(term)) {
            return use.apply(term);
        }
        Term.Variable variable = locals.newVariable();
        return new Action.Bind(
                variable, term, exprs.inLoop(variable, new Operand.Run(term, term, 1), () -> use.apply(variable)));
    }

    /** Whether a comprehension's items may be used as they are made. */
    boolean mayFuse(Expr.Comprehension items) {
        return items.brackets() == Expr.Brackets.CALL
                || order == Order.ANY
                || (order == Order.EXACT && items.brackets() == Expr.Brackets.LIST);
    }

    /** A loop over a collection that is computed runs inside the loops that compute it. */
    private Action loop(Expr written, Function<Operand, Action> each) {
        Expr expr = written.bare();
        if (order == Order.LAZY || locals.constant(expr) != null) {
            return forEach(exprs.lower(expr), each, expr.span());
        } else if (expr instanceof Expr.Conditional choice) {
            return choose(choice, branch -> loop(branch, each));
        } else if (expr instanceof Expr.Comprehension items && mayFuse(items)) {
            return lower(items.clauses(), () -> {
                Operand item = exprs.lower(items.item());
                if (ExprLowering.holdsEndlessSet(item)) {
                    throw Operands.unfit(expr.span());
                }
                return each.apply(item);
            });
        } else if (expr instanceof Expr.Call call
                && call.callee() instanceof Expr.Name name
                && locals.unit.binding(name) instanceof Symbol symbol
                && symbol.declaration() instanceof Stmt.LetFunction function) {
            List<Operand> arguments = exprs.arguments(call);
            if (exprs.isInlined(symbol, arguments)) {
                Shared shared = new Shared(exprs);
                ExprLowering inside =
                        exprs.enter(symbol, arguments.stream().map(shared::of).toList(), call.span());
                return shared.around(new ClauseLowering(inside, order).loop(function.body(), each));
            }
        }
        return forEach(exprs.lower(expr), each, expr.span());
    }

    Action forEach(Operand collection, Function<Operand, Action> each, Span span) {
        Function<Term, Action> eachNumber = item -> each.apply(new Operand.Ratio(item));
        Operand.Run indices = new Operand.Run(Terms.ZERO, Lists.LAST_INDEX, 1);
        Operand.Run run = collection instanceof Operand.StateIndices ? indices : Operands.run(collection, span);
        if (run != null) {
            List<Operand> few = exprs.isStated() && locals.hasStateList() ? few(run) : null;
            return few != null ? overItems(FixedLists.list(few), each, span) : over(run, eachNumber, span);
        } else if (collection instanceof Operand.StateList) {
            return over(indices, i -> eachNumber.apply(Terms.apply(Op.ITEM, i)), span);
        } else if (collection instanceof Operand.Ascending) {
            return Lists.build(collection, locals, span).mapItems(eachNumber);
        } else if (collection instanceof Operand.Built list
                && order != Order.LAZY
                && !list.actions().has(Action.Put.class)) {
            return list.actions().mapItems(eachNumber);
        } else if (collection instanceof Operand.Gathered set
                && order != Order.LAZY
                && (order == Order.ANY || set.isInOrder())
                && !set.actions().has(Action.Put.class)) {
            return set.actions().mapItems(eachNumber);
        } else if (collection instanceof Operand.Sieve sieve) {
            return forEach(
                    sieve.collection(),
                    item -> when(sieve.test().apply(Operands.whole(item, span)), () -> each.apply(item)),
                    span);
        } else if (collection instanceof Operand.Union union && order == Order.ANY) {
            return new Action.Sequence(union.parts().stream()
                    .map(part -> forEach(part, each, span))
                    .toList());
        } else if (collection instanceof Operand.Several set
                && set.brackets() == Expr.Brackets.SET
                && order != Order.ANY) {
            // A set that is written out may repeat an item, which would then be counted twice.
            throw Operands.unfit(span);
        }
        return overItems(order == Order.LAZY ? exprs.keep(collection, span) : collection, each, span);
    }

    /** The numbers of a short range with constant ends, which may be the indices of a list; otherwise null. */
    private static @Nullable List<Operand> few(Operand.Run run) {
        if (run.from() instanceof Term.Constant from && run.to() instanceof Term.Constant to) {
            Range range = new Range(Whole.of(from.value()), Whole.of(to.value()), Int.of(run.step()));
            if (Arithmetic.compare(range.count(), Int.of(MOST_INDICES)) <= 0) {
                return Operands.known(range.list());
            }
        }
        return null;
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
        return new Action.Loop(
                variable, run.from(), run.to(), run.step(), exprs.inLoop(variable, run, () -> each.apply(variable)));
    }
}
