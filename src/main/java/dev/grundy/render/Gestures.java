package dev.grundy.render;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.game.CoinsGame;
import dev.grundy.model.game.Squares;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.render.Gesture.Touch;
import dev.grundy.report.Analysis;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a move's gesture from its label, or from what it changes. */
public final class Gestures {
    private Gestures() {}

    /** Null if the move has words of its own, or is not of the kind that its motif suggests. */
    public static @Nullable Gesture of(Analysis.Choice choice) {
        Motif.Manner manner = choice.manner();
        Move move = choice.move();
        if (manner == null || move.style() == Move.Style.AMOUNT) {
            return null;
        }
        if (move.style() == Move.Style.LABEL) {
            return labelled(manner.motif(), choice.from(), move.action());
        }
        return ofChange(choice);
    }

    /** By what the move changes, whatever words it has. */
    public static @Nullable Gesture ofChange(Analysis.Choice choice) {
        Motif.Manner manner = choice.manner();
        Move move = choice.move();
        if (manner == null) {
            return null;
        }
        if (manner.motif() == Motif.COINS) {
            return touch(Touch.Kind.COINS, CoinsGame.turned(choice.from(), move));
        }
        return move.target() instanceof Part after ? changed(manner.motif(), choice.from(), after.state()) : null;
    }

    private static @Nullable Gesture labelled(Motif motif, Part from, Value label) {
        Value graph = from.state() instanceof Tuple coordinates ? coordinates.get(0) : from.state();
        return switch (motif) {
            case CELLS, TOKENS -> cells(label instanceof SetValue set ? set.list() : List.of(label));
            case GRAPH, GROUNDED ->
                items(graph).stream().anyMatch(edge -> items(edge).contains(label))
                        ? touch(Touch.Kind.NAME, List.of(label))
                        : items(graph).contains(label) ? touch(Touch.Kind.EDGE, items(label)) : null;
            case NONE -> label instanceof Whole ? touch(Touch.Kind.NAME, List.of(label)) : null;
            default -> null;
        };
    }

    private static @Nullable Gesture changed(Motif motif, Part from, Value after) {
        Value before = from.state();
        List<Value> gone = without(before, after);
        List<Value> come = without(after, before);
        return switch (motif) {
            case HEAPS, TOKEN, STAIRS -> taken(motif, from, after);
            case BAR, POISONED_BAR ->
                cells(Stream.ofNullable(Squares.bite(before, after))
                        .<Value>map(BoardCell::pair)
                        .toList());
            case STRIP -> gone.size() == 1 && come.size() == 1 ? new Gesture.Slide(gone.get(0), come.get(0)) : null;
            case ROWS -> touch(Touch.Kind.SQUARES, differences(before, after));
            case CELLS, TOKENS ->
                cells(SetValue.of(Stream.concat(gone.stream(), come.stream()).toList())
                        .list());
            case GRAPH -> come.isEmpty() ? cut(gone) : null;
            case GROUNDED -> come.isEmpty() ? cut(withoutFallen(gone, after)) : null;
            case COINS, NONE -> null;
        };
    }

    private static @Nullable Gesture touch(Touch.Kind kind, List<Value> places) {
        return places.isEmpty() ? null : new Touch(kind, places);
    }

    private static @Nullable Gesture cells(List<Value> places) {
        return Squares.cells(ListValue.of(places)) == null ? null : touch(Touch.Kind.CELLS, places);
    }

    private static @Nullable Gesture cut(List<Value> gone) {
        return gone.size() == 1 ? touch(Touch.Kind.EDGE, items(gone.get(0))) : null;
    }

    private static List<Value> withoutFallen(List<Value> gone, Value after) {
        Set<Value> standing = new HashSet<>(List.of(Int.ZERO));
        items(after).forEach(edge -> standing.addAll(items(edge)));
        return gone.stream()
                .filter(edge -> items(edge).stream().anyMatch(standing::contains))
                .toList();
    }

    /** A script's own list may be sorted after each move, so there only a change in one heap is taken at its word. */
    private static @Nullable Gesture taken(Motif motif, Part from, Value after) {
        List<BigInteger> sizes = numbers(from.state());
        List<BigInteger> left = numbers(after);
        if (sizes.size() != left.size()) {
            return null;
        }
        List<BigInteger> losses = IntStream.range(0, sizes.size())
                .mapToObj(i -> sizes.get(i).subtract(left.get(i)))
                .map(loss -> motif == Motif.STAIRS ? loss.max(BigInteger.ZERO) : loss)
                .toList();
        long changed = losses.stream().filter(loss -> loss.signum() != 0).count();
        boolean isSure = changed == 1
                || (changed > 1 && (motif == Motif.TOKEN || from.game().manner() != null));
        return isSure && losses.stream().allMatch(loss -> loss.signum() >= 0)
                ? new Gesture.Take(motif == Motif.STAIRS, sizes, losses)
                : null;
    }

    /** The places, from 0, at which rows of the same lengths differ. */
    private static List<Value> differences(Value before, Value after) {
        boolean isGrid = Squares.isGrid(before);
        List<List<Value>> old = Squares.rows(before, isGrid);
        List<List<Value>> now = Squares.rows(after, isGrid);
        List<Value> places = new ArrayList<>();
        if (old.stream()
                .map(List::size)
                .toList()
                .equals(now.stream().map(List::size).toList())) {
            for (int row = 0; row < old.size(); row++) {
                for (int column = 0; column < old.get(row).size(); column++) {
                    if (!old.get(row).get(column).equals(now.get(row).get(column))) {
                        places.add(isGrid ? new BoardCell(row, column).pair() : Int.of(column));
                    }
                }
            }
        }
        return places;
    }

    /** The items of one collection that another lacks, counting repeats. */
    private static List<Value> without(Value all, Value some) {
        Map<Value, Integer> spare = new HashMap<>();
        items(some).forEach(item -> spare.merge(item, 1, Integer::sum));
        List<Value> rest = new ArrayList<>();
        for (Value item : items(all)) {
            if (spare.merge(item, -1, Integer::sum) < 0) {
                rest.add(item);
            }
        }
        return rest;
    }

    private static List<Value> items(Value value) {
        return value instanceof Stored items ? items.list() : List.of();
    }

    /** None unless every item is a number. */
    private static List<BigInteger> numbers(Value state) {
        return items(state).stream().allMatch(Whole.class::isInstance)
                ? items(state).stream().map(item -> ((Whole) item).big()).toList()
                : List.of();
    }
}
