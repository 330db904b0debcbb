package dev.grundy.method.integer;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Facts;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows that a move leaves a shorter list, or one of the same length that comes earlier in lexicographic order.
 *
 * @param facts what is known where the move is made
 * @param places some terms that may be the index of an item that falls
 * @param fromLeft the end from which the items are compared
 */
record ListDescent(Facts facts, List<Term> places, boolean fromLeft) {
    private static final Term LENGTH = Terms.apply(Op.LENGTH);
    private static final Term LAST = Terms.subtract(LENGTH, Terms.ONE);

    boolean falls(Action build) {
        List<Action> steps = steps(build).toList();
        if (!steps.isEmpty()
                && steps.get(0) instanceof Action.Loop loop
                && (steps.size() == 1 ? unfiltered(loop.body()) : loop.body()) instanceof Action.Append append
                && loop.equals(new Action.Loop(loop.variable(), Terms.ZERO, LAST, 1, loop.body()))
                && steps.stream().skip(1).allMatch(Action.Put.class::isInstance)) {
            List<Action.Put> puts =
                    steps.stream().skip(1).map(Action.Put.class::cast).toList();
            return (puts.isEmpty() ? places.stream() : puts.stream().map(Action.Put::index))
                    .anyMatch(place -> fallsAt(place, loop.variable(), append.item(), puts));
        }
        Term length = longest(build);
        return length != null && facts.show(Terms.less(length, LENGTH));
    }

    /** A filter either leaves an item out, so that the list is shorter, or changes nothing. */
    private static Action unfiltered(Action body) {
        return body instanceof Action.When filter ? unfiltered(filter.body()) : body;
    }

    private static Stream<Action> steps(Action build) {
        return build instanceof Action.Sequence sequence
                ? sequence.actions().stream().flatMap(ListDescent::steps)
                : Stream.of(build);
    }

    /** Whether the item at a place falls and none before it rises, in a list of some item for each i, with puts. */
    private boolean fallsAt(Term place, Term.Variable i, Term item, List<Action.Put> puts) {
        Term there = Terms.substitute(item, Map.of(i, place));
        for (Action.Put put : puts) {
            there = Terms.choose(Terms.equal(put.index(), place), put.item(), there);
            if (!keepsOrder(facts, put.index(), put.item(), place)) {
                return false;
            }
        }
        return facts.show(Terms.and(isIndex(place), Terms.less(there, Terms.apply(Op.ITEM, place))))
                && keepsOrder(facts.and(isIndex(i)), i, item, place);
    }

    private boolean keepsOrder(Facts known, Term index, Term item, Term place) {
        return known.and(fromLeft ? Terms.less(index, place) : Terms.less(place, index))
                .show(Terms.atMost(item, Terms.apply(Op.ITEM, index)));
    }

    private static Term isIndex(Term index) {
        return Terms.inRun(index, Terms.ZERO, LAST, 1);
    }

    /** At most how many items are appended; null if that is not known, or one of them is replaced. */
    private static @Nullable Term longest(Action build) {
        if (build instanceof Action.Append) {
            return Terms.ONE;
        } else if (build instanceof Action.Loop loop) {
            Term count = Terms.add(Terms.subtract(loop.to(), loop.from()), Terms.ONE);
            return loop.step() > 0 && Terms.ONE.equals(longest(loop.body()))
                    ? Terms.apply(Op.MAX, Terms.ZERO, count)
                    : null;
        }
        Term length = build instanceof Action.Put ? null : Terms.ZERO;
        for (Action child : build.children()) {
            Term more = longest(child);
            length = length == null || more == null ? null : Terms.add(length, more);
        }
        return length;
    }
}
