package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** One call of a built-in, with the pieces from which a {@link Lowering} is made. */
public final class CallLowering {
    private final ExprLowering exprs;
    private final List<Expr> arguments;
    private final Span span;

    CallLowering(ExprLowering exprs, Expr.Call call) {
        this.exprs = exprs;
        this.arguments = call.arguments();
        this.span = call.span();
    }

    GaveUp unfit() {
        return Operands.unfit(span);
    }

    public Term whole(int index) {
        return exprs.whole(arguments.get(index));
    }

    public Operand.Ratio ratio(int index) {
        return exprs.ratio(arguments.get(index));
    }

    private Operand first() {
        return exprs.lower(arguments.get(0));
    }

    /** The answer to a question about the position that is the argument. Only a claim may ask one. */
    public Term ask(Aspect aspect) {
        return claim().ask(first(), aspect, span);
    }

    public Term isP() {
        return Terms.equal(ask(Aspect.OUTCOMES), Terms.ZERO);
    }

    public Operand misere() {
        return claim().misere(first(), span);
    }

    private QuestionLowering claim() {
        if (exprs instanceof QuestionLowering claim) {
            return claim;
        }
        throw unfit();
    }

    public Operand put() {
        return Lists.put(first(), whole(1), whole(2), exprs.locals(), span);
    }

    public Operand drop() {
        return Lists.drop(first(), whole(1), exprs.locals(), span);
    }

    public Operand indices() {
        if (first() instanceof Operand.StateList) {
            return new Operand.StateIndices();
        }
        throw unfit();
    }

    public Operand all() {
        return new Operand.Truth(Terms.equal(total(item -> Terms.not(exprs.truth(item))), Terms.ZERO));
    }

    public Operand any() {
        return new Operand.Truth(Terms.less(Terms.ZERO, total(exprs::truth)));
    }

    public Operand fold(Op op) {
        if (arguments.size() < 2) {
            throw unfit();
        }
        return new Operand.Ratio(arguments.stream()
                .map(exprs::whole)
                .reduce((a, b) -> Terms.apply(op, a, b))
                .orElseThrow());
    }

    public Operand extreme(Op op) {
        return arguments.stream()
                .map(exprs::ratio)
                .reduce((a, b) -> new Operand.Ratio(
                        Terms.apply(op, Operands.scaled(a, b), Operands.scaled(b, a)),
                        a.bottom().multiply(b.bottom())))
                .orElseThrow();
    }

    public Operand count() {
        if (arguments.get(0) instanceof Expr.Comprehension) {
            return new Operand.Ratio(total(item -> {
                Locals.copyable(exprs.lower(item), span);
                return Terms.ONE;
            }));
        }
        if (first() instanceof Operand.StateList) {
            return new Operand.Ratio(Lists.LENGTH);
        }
        throw unfit();
    }

    /** A sum of nothing is the empty sum, which is a plain 0 in all that a game on a list can lower. */
    public Operand sum() {
        if (!exprs.locals().hasStateList()) {
            throw unfit();
        }
        if (arguments.get(0) instanceof Expr.Comprehension) {
            return new Operand.Ratio(total(exprs::whole));
        }
        Term.Variable i = exprs.locals().newVariable();
        if (first() instanceof Operand.StateList) {
            return new Operand.Ratio(new Term.Total(i, Terms.ZERO, Lists.LAST_INDEX, Terms.apply(Op.ITEM, i)));
        }
        throw unfit();
    }

    /** The sum of a term for each item of a lazy argument. */
    private Term total(Function<Expr, Term> each) {
        if (!(arguments.get(0) instanceof Expr.Comprehension lazy) || lazy.brackets() == Expr.Brackets.SET) {
            throw unfit();
        }
        Term total = totalOf(
                new ClauseLowering(exprs).lower(lazy.clauses(), () -> new Action.Append(each.apply(lazy.item()))));
        // What was asked in a loop mentions the loop's variable, which means nothing without the loop.
        total.subterms().filter(Term.Total.class::isInstance).forEach(exprs::computes);
        return total;
    }

    private Term totalOf(Action action) {
        if (action instanceof Action.Append append) {
            return append.item();
        } else if (action instanceof Action.When when) {
            return Terms.apply(Op.IF, when.condition(), totalOf(when.body()), Terms.ZERO);
        } else if (action instanceof Action.Loop loop && loop.step() == 1) {
            return new Term.Total(loop.variable(), loop.from(), loop.to(), totalOf(loop.body()));
        } else if (action instanceof Action.Bind bind) {
            return new Term.Total(bind.variable(), bind.value(), bind.value(), totalOf(bind.body()));
        } else if (action instanceof Action.Sequence sequence) {
            return sequence.actions().stream().map(this::totalOf).reduce(Terms.ZERO, Terms::add);
        }
        throw unfit();
    }
}
