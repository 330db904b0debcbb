package dev.grundy.run.ground;

import com.carrotsearch.hppc.IntArrayList;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The states that a board holds: their shape, and what each place in it may hold. Its cells go from left to right. */
sealed interface Layout {
    int MOST_CELLS = 1 << 16;

    /** The most values of one cell. */
    int MOST_VALUES = 1 << 8;

    /** A number, a boolean or a letter: one cell. */
    record Slot(SetValue values) implements Layout {}

    /** How a list is held. Each way is tried only when the one before has proved wrong. */
    enum Lists {
        BY_PLACES,
        AS_SETS,
        AS_ORDERED_SETS
    }

    /**
     * A set, or a list of distinct items: a cell for each item that it may have.
     *
     * @param order the items as a list has them; null if the rules never see their order
     */
    record Subset(Kind kind, SetValue items, @Nullable List<Value> order) implements Layout {
        /** With more items. An order that is not ascending has no place for them. */
        Subset and(SetValue more) {
            SetValue all = items.union(more);
            return order == null
                    ? new Subset(kind, all, null)
                    : order.equals(items.list()) ? new Subset(kind, all, all.list()) : this;
        }

        /** Null for a value of another kind, with an item twice, or in another order. */
        private @Nullable SetValue itemsOf(Value state) {
            if (kind == Kind.SET || !(state instanceof ListValue list)) {
                return kind == Kind.SET && state instanceof SetValue set ? set : null;
            }
            SetValue set = SetValue.of(list.list());
            boolean fits = order == null
                    ? set.size() == list.size()
                    : order.stream().filter(set::has).toList().equals(list.list());
            return fits ? set : null;
        }
    }

    record Sequence(Kind kind, List<Layout> places) implements Layout {}

    /** The least layout that holds a state. */
    static Layout of(Value state, Lists lists) {
        if (state instanceof SetValue set) {
            return new Subset(Kind.SET, set, null);
        }
        if (lists != Lists.BY_PLACES && state instanceof ListValue list) {
            SetValue items = SetValue.of(list.list());
            if (items.size() == list.size()) {
                return new Subset(Kind.LIST, items, lists == Lists.AS_SETS ? null : list.list());
            }
        }
        return state instanceof Stored || (state instanceof Str text && text.length() > 1)
                ? new Sequence(
                        Kind.of(state),
                        Expect.items(state, "").list().stream()
                                .map(item -> of(item, lists))
                                .toList())
                : new Slot(SetValue.of(List.of(state)));
    }

    /** The layout that holds the states of both; null if their shapes differ. */
    default @Nullable Layout with(Layout other) {
        if (this instanceof Slot a && other instanceof Slot b) {
            return new Slot(a.values.union(b.values));
        }
        if (this instanceof Subset a && other instanceof Subset b) {
            return a.kind == b.kind && a.order == null && b.order == null ? a.and(b.items) : null;
        }
        if (!(this instanceof Sequence a
                && other instanceof Sequence b
                && a.kind == b.kind
                && a.places.size() == b.places.size())) {
            return null;
        }
        List<Layout> places = new ArrayList<>();
        for (int i = 0; i < a.places.size(); i++) {
            Layout place = a.places.get(i).with(b.places.get(i));
            if (place == null) {
                return null;
            }
            places.add(place);
        }
        return new Sequence(a.kind, places);
    }

    /** How many things its places may hold, in all. */
    default int facts() {
        return this instanceof Sequence row
                ? row.places.stream().mapToInt(Layout::facts).sum()
                : (this instanceof Slot slot ? slot.values : ((Subset) this).items).size();
    }

    /** The values of a state's cells; null if it does not fit. */
    default int @Nullable [] read(Value state) {
        IntArrayList cells = new IntArrayList();
        return read(state, cells) ? cells.toArray() : null;
    }

    private boolean read(Value state, IntArrayList cells) {
        if (this instanceof Slot slot) {
            cells.add(slot.values.indexOf(state));
            return cells.get(cells.size() - 1) >= 0;
        }
        if (this instanceof Subset subset) {
            SetValue set = subset.itemsOf(state);
            if (set == null) {
                return false;
            }
            int found = 0;
            for (Value item : subset.items) {
                boolean has = found < set.size() && set.get(found).equals(item);
                cells.add(has ? 1 : 0);
                found += has ? 1 : 0;
            }
            return found == set.size();
        }
        if (!(this instanceof Sequence row && Kind.of(state) == row.kind)) {
            return false;
        }
        List<Value> items = Expect.items(state, "").list();
        return items.size() == row.places.size()
                && IntStream.range(0, items.size())
                        .allMatch(i -> row.places.get(i).read(items.get(i), cells));
    }
}
