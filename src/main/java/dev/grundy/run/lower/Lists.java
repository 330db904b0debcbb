package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Failure;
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
                || operand instanceof Operand.Ascending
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
        if (list instanceof Operand.Ascending ascending) {
            Term.Variable i = locals.newVariable();
            return new Action.Loop(
                    i,
                    Terms.ZERO,
                    Terms.subtract(ascending.length(), Terms.ONE),
                    1,
                    new Action.Append(ascending.item().apply(i)));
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
        if (sequence instanceof Operand.Ascending list && (slice == null || slice.step() == 1)) {
            return slice == null ? new Operand.Ratio(item(list, Operands.whole(index, span))) : slice(list, slice);
        }
        List<Operand> items = sequence instanceof Operand.Several several && several.brackets() != Expr.Brackets.SET
                ? several.items()
                : List.of();
        Long place =
                slice == null && !items.isEmpty() ? Operands.whole(index, span).small() : null;
        if (place != null && place >= 0 && place < items.size() && Locals.isCopyable(sequence)) {
            return items.get(place.intValue());
        }
        List<Long> table = Operands.table(sequence);
        if (table == null || ((Operand.Known) sequence).value() instanceof SetValue) {
            throw Operands.unfit(span);
        }
        return new Operand.Ratio(new Term.Lookup(table, Operands.whole(index, span)));
    }

    private static Term item(Operand.Ascending list, Term index) {
        return Failure.when(
                Terms.or(Terms.atMost(list.length(), index), Terms.less(index, Terms.ZERO)),
                list.item().apply(index));
    }

    private static Operand slice(Operand.Ascending list, Operand.Run slice) {
        Term end = slice.to() == null
                ? list.length()
                : Terms.apply(Op.MIN, Terms.add(slice.to(), Terms.ONE), list.length());
        Term length = Terms.apply(Op.MAX, Terms.ZERO, Terms.subtract(end, slice.from()));
        return new Operand.Ascending(
                Failure.when(Terms.less(slice.from(), Terms.ZERO), length),
                i -> list.item().apply(Terms.add(slice.from(), i)));
    }

    /** The set of a list's items. In an ascending one, a repeat follows what it repeats. */
    static Operand distinct(Operand list, Locals locals, Span span) {
        if (!(list instanceof Operand.Ascending ascending)) {
            return list instanceof Operand.Gathered ? list : new Operand.Gathered(build(list, locals, span), false);
        }
        Term.Variable i = locals.newVariable();
        Term item = ascending.item().apply(i);
        Term isNew = Terms.or(
                Terms.equal(i, Terms.ZERO), Terms.less(ascending.item().apply(Terms.subtract(i, Terms.ONE)), item));
        return new Operand.Gathered(
                new Action.Loop(
                        i,
                        Terms.ZERO,
                        Terms.subtract(ascending.length(), Terms.ONE),
                        1,
                        Action.when(isNew, new Action.Append(item))),
                true);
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
