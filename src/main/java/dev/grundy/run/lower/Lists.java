package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.source.Span;
import java.util.List;

/** Lowers the operations on lists of integers. */
final class Lists {
    static final Term LENGTH = Terms.apply(Op.LENGTH);
    static final Term LAST_INDEX = Terms.subtract(LENGTH, Terms.ONE);

    private Lists() {}

    static boolean isList(Operand operand) {
        return operand instanceof Operand.StateList
                || operand instanceof Operand.Built
                || (operand instanceof Operand.Several several && several.brackets() == Expr.Brackets.LIST)
                || (operand instanceof Operand.Known known && known.value() instanceof ListValue);
    }

    /** The actions that append a list's items. */
    static Action build(Operand list, Locals locals, Span span) {
        if (list instanceof Operand.Built built) {
            return built.actions();
        }
        if (list instanceof Operand.StateList) {
            return copy(Terms.ZERO, LAST_INDEX, locals);
        }
        List<Operand> items = isList(list) ? Operands.items(list) : null;
        if (items == null) {
            throw Operands.unfit(span);
        }
        return new Action.Sequence(items.stream()
                .<Action>map(item -> new Action.Append(Operands.whole(item, span)))
                .toList());
    }

    private static Action copy(Term from, Term to, Locals locals) {
        Term.Variable i = locals.newVariable();
        return new Action.Loop(i, from, to, 1, new Action.Append(Terms.apply(Op.ITEM, i)));
    }

    static Operand index(Operand sequence, Operand index, Locals locals, Span span) {
        Operand.Run slice = Operands.run(index, span);
        if (sequence instanceof Operand.StateList && slice == null) {
            return new Operand.Ratio(Terms.apply(Op.ITEM, Operands.whole(index, span)));
        }
        if (sequence instanceof Operand.StateList && slice != null && slice.step() == 1) {
            Term end = slice.to() == null ? LAST_INDEX : Terms.apply(Op.MIN, slice.to(), LAST_INDEX);
            return new Operand.Built(Action.all(
                    Action.when(Terms.less(slice.from(), Terms.ZERO), new Action.Fail()),
                    copy(slice.from(), end, locals)));
        }
        List<Long> table = Operands.table(sequence);
        if (table == null || ((Operand.Known) sequence).value() instanceof SetValue) {
            throw Operands.unfit(span);
        }
        return new Operand.Ratio(new Term.Lookup(table, Operands.whole(index, span)));
    }

    static Operand put(Operand list, Term index, Term item, Locals locals, Span span) {
        return new Operand.Built(Action.all(build(list, locals, span), new Action.Put(index, item)));
    }

    static Operand drop(Operand list, Term index, Locals locals, Span span) {
        if (!(list instanceof Operand.StateList)) {
            throw Operands.unfit(span);
        }
        Term outside = Terms.or(Terms.less(index, Terms.ZERO), Terms.less(LAST_INDEX, index));
        return new Operand.Built(Action.all(
                Action.when(outside, new Action.Fail()),
                copy(Terms.ZERO, Terms.subtract(index, Terms.ONE), locals),
                copy(Terms.add(index, Terms.ONE), LAST_INDEX, locals)));
    }

    static Operand join(Operand left, Operand right, Locals locals, Span span) {
        Action second = build(right, locals, span);
        // Its indices would be counted from the start of the whole.
        if (second.everyAction().anyMatch(Action.Put.class::isInstance)) {
            throw Operands.unfit(span);
        }
        return new Operand.Built(Action.all(build(left, locals, span), second));
    }
}
