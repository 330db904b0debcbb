package dev.grundy.run.ground;

import dev.grundy.model.board.Board;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Value;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Choice;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a layout, with its cells, the unknown value that they spell, and the values that it was found to lack. */
final class Place {
    final Layout layout;
    final int firstCell;
    final Symbolic value;
    final List<Place> parts = new ArrayList<>();
    final Set<Value> lacking = new HashSet<>();

    /** For a subset, when each item is there. */
    @Nullable
    Members members;

    /** Adds its cells to a list. */
    Place(Layout layout, List<Value> indices, List<Board.Cell> cells, Conditions conditions) {
        this.layout = layout;
        this.firstCell = cells.size();
        if (layout instanceof Layout.Slot slot) {
            SetValue values = slot.values();
            cells.add(new Board.Cell(indices, values.list()));
            value = values.size() == 1
                    ? new Known(values.get(0))
                    : new Choice(IntStream.range(0, values.size())
                            .mapToObj(
                                    i -> new Case(conditions.is(firstCell, values.size(), i), new Known(values.get(i))))
                            .toList());
        } else if (layout instanceof Layout.Subset subset) {
            Map<Value, Condition> items = new HashMap<>();
            for (Value item : subset.items()) {
                items.put(item, conditions.is(cells.size(), 2, 1));
                cells.add(new Board.Cell(then(indices, item), Board.Cell.PRESENCE));
            }
            members = new Members(items);
            value = subset.kind() == Kind.SET
                    ? members
                    : new Row(
                            Kind.LIST,
                            Objects.requireNonNullElse(
                                            subset.order(), subset.items().list())
                                    .stream()
                                    .map(item -> new Case(Objects.requireNonNull(items.get(item)), new Known(item)))
                                    .toList());
        } else {
            Layout.Sequence row = (Layout.Sequence) layout;
            row.places()
                    .forEach(place ->
                            parts.add(new Place(place, then(indices, Int.of(parts.size())), cells, conditions)));
            value = new Row(
                    row.kind(),
                    parts.stream().map(part -> Case.always(part.value)).toList());
        }
    }

    /** The layout with what it lacked, as far as there is room. */
    Layout grown() {
        if (layout instanceof Layout.Sequence row) {
            return new Layout.Sequence(
                    row.kind(), parts.stream().map(Place::grown).toList());
        }
        if (layout instanceof Layout.Subset subset) {
            return subset.and(SetValue.of(lacking));
        }
        SetValue values = ((Layout.Slot) layout).values().union(SetValue.of(lacking));
        return values.size() <= Layout.MOST_VALUES ? new Layout.Slot(values) : layout;
    }

    private static List<Value> then(List<Value> start, Value next) {
        return Stream.concat(start.stream(), Stream.of(next)).toList();
    }
}
