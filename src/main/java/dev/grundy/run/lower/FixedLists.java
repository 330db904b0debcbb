package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lowers the operations on lists whose length is known, item by item. */
final class FixedLists {
    private final ExprLowering exprs;
    private final Span span;

    FixedLists(ExprLowering exprs, Span span) {
        this.exprs = exprs;
        this.span = span;
    }

    static Operand.Several list(List<Operand> items) {
        return new Operand.Several(Expr.Brackets.LIST, items);
    }

    /** The items of a list of known length; null for anything else. */
    static @Nullable List<Operand> ofList(Operand operand) {
        return Lists.isList(operand) ? Operands.items(operand) : null;
    }

    /** The list that some actions build, item by item if they have no loop or guard. */
    static Operand settled(Operand.Built built) {
        List<Action> steps = built.actions()
                .everyAction()
                .filter(action -> !(action instanceof Action.Sequence))
                .toList();
        return steps.stream().allMatch(Action.Append.class::isInstance)
                ? list(steps.stream()
                        .<Operand>map(append -> new Operand.Ratio(((Action.Append) append).item()))
                        .toList())
                : built;
    }

    Term equal(List<Operand> these, List<Operand> those) {
        exprs.keep(list(these), span);
        exprs.keep(list(those), span);
        Term same = these.size() == those.size() ? Terms.TRUE : Terms.FALSE;
        for (int i = 0; i < Math.min(these.size(), those.size()); i++) {
            Operand a = Operands.ratio(these.get(i), span);
            Operand b = Operands.ratio(those.get(i), span);
            same = Terms.and(same, a.equals(b) ? Terms.TRUE : exprs.equal(a, b, span));
        }
        return same;
    }

    Operand index(Operand.Several sequence, Operand index) {
        exprs.keep(sequence, span);
        List<Operand> items = sequence.items();
        Operand.Run slice = Operands.run(index, span);
        if (slice != null) {
            long end = slice.to() == null ? items.size() : Math.min(small(slice.to()) + 1, items.size());
            long start = small(slice.from());
            if (slice.step() != 1 || start < 0) {
                throw Operands.unfit(span);
            }
            return new Operand.Several(
                    sequence.brackets(), start < end ? items.subList((int) start, (int) end) : List.of());
        }
        Term place = Operands.whole(exprs.ratio(index, span), span);
        Long known = place.small();
        if (known != null && known >= 0 && known < items.size()) {
            return items.get(known.intValue());
        }
        Term item = Terms.UNDEFINED;
        for (int i = items.size() - 1; i >= 0; i--) {
            item = Terms.apply(Op.IF, Terms.equal(place, Terms.of(i)), Operands.whole(items.get(i), span), item);
        }
        return new Operand.Ratio(item);
    }

    /** A sequence of the same kind, after a change to a copy of its items. */
    Operand edit(Operand.Several sequence, Consumer<List<Operand>> change) {
        exprs.keep(sequence, span);
        List<Operand> items = new ArrayList<>(sequence.items());
        change.accept(items);
        return new Operand.Several(sequence.brackets(), items);
    }

    /** A constant index of an item. */
    int place(Operand.Several sequence, Term index) {
        long place = small(index);
        if (place < 0 || place >= sequence.items().size()) {
            throw Operands.unfit(span);
        }
        return (int) place;
    }

    /** Insertion sort, in which each comparison is a minimum and a maximum. */
    Operand sorted(List<Term> numbers) {
        List<Term> sorted = new ArrayList<>();
        for (Term number : numbers) {
            Term carried = number;
            for (int i = 0; i < sorted.size(); i++) {
                Term here = sorted.set(i, Terms.apply(Op.MIN, sorted.get(i), carried));
                carried = Terms.apply(Op.MAX, here, carried);
            }
            sorted.add(carried);
            if (carried.size() > ExprLowering.LARGEST_TERM) {
                throw Operands.unfit(span);
            }
        }
        return list(Operands.numbers(sorted));
    }

    private long small(Term term) {
        Long value = term.small();
        if (value == null) {
            throw Operands.unfit(span);
        }
        return value;
    }
}
