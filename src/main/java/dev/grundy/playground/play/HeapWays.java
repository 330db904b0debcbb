package dev.grundy.playground.play;

import dev.grundy.model.value.Int;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.scene.Spot;
import dev.grundy.report.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Which chips make a move. */
final class HeapWays {
    /** How a game's heaps lie on the table. A game has the last of these that any of its moves calls for. */
    enum Layout {
        /** A chip is taken with those above it. */
        PILE,
        /** A chip is taken, or split off, with those after it. */
        ROW,
        /** Each chip that is taken is picked, since that decides how the row is split. */
        PINS
    }

    private HeapWays() {}

    static Layout layoutFor(Analysis.Choice choice) {
        List<Long> left = heapsLeft(choice);
        if (left == null || left.size() != 2) {
            return Layout.PILE;
        }
        return left.get(0) + left.get(1) < ((Int) choice.from().state()).value() ? Layout.PINS : Layout.ROW;
    }

    /** For a state that is one heap. A heap is the same from either end. */
    static List<Way> ofHeap(Analysis.Choice choice, Panel panel, Layout layout) {
        List<Long> left = heapsLeft(choice);
        if (left == null || left.size() > 2 || panel.spots().isEmpty()) {
            return List.of();
        }
        long size = panel.spots().size();
        long first = left.isEmpty() ? 0 : left.get(0);
        long second = left.size() < 2 ? 0 : left.get(1);
        long taken = size - first - second;
        if (left.size() == 2 && taken == 0) {
            return List.of(from(panel, first), from(panel, second));
        }
        if (taken <= 0) {
            return List.of();
        }
        if (layout != Layout.PINS && left.size() < 2) {
            return List.of(from(panel, first));
        }
        return List.of(
                Way.in(panel, chips(first + 1, first + taken), List.of()),
                Way.in(panel, chips(second + 1, second + taken), List.of()));
    }

    /** For a state of several heaps, or coordinates, with a panel for each. */
    static List<Way> ofHeaps(Analysis.Choice choice, List<Panel> panels) {
        if (!(choice.from().state() instanceof Stored before
                && choice.move().target() instanceof Part part
                && part.game().equals(choice.from().game())
                && part.state() instanceof Stored after
                && before.size() == panels.size()
                && after.size() == panels.size())) {
            return List.of();
        }
        // Coordinates keep their places, but a list may have been sorted.
        if (!(before instanceof Tuple || Gestures.ofChange(choice) instanceof Gesture.Take)) {
            return List.of();
        }
        Way way = new Way(List.of(), List.of());
        for (int i = 0; i < panels.size(); i++) {
            if (before.get(i) instanceof Int size && after.get(i) instanceof Int left && left.value() < size.value()) {
                Way taking = from(panels.get(i), left.value());
                // A label that is the amount tells the heap from a coordinate that only keeps a record.
                if (way.picks().isEmpty() && choice.move().action().equals(Int.of(size.value() - left.value()))) {
                    return List.of(taking);
                }
                way = way.and(taking);
            }
        }
        return List.of(way);
    }

    /** The chip above those that stay, which takes the rest with it. */
    private static Way from(Panel panel, long staying) {
        return Way.in(
                panel,
                List.of(new Spot.Chip(staying + 1)),
                chips(staying + 1, panel.spots().size()));
    }

    private static List<Spot.Chip> chips(long first, long last) {
        return LongStream.rangeClosed(first, last).mapToObj(Spot.Chip::new).toList();
    }

    /** The sizes but for 0; null unless the move turns a small heap into heaps of the same game that are no larger. */
    private static @Nullable List<Long> heapsLeft(Analysis.Choice choice) {
        if (!(choice.from().state() instanceof Int size) || size.value() > Integer.MAX_VALUE) {
            return null;
        }
        List<Long> left = new ArrayList<>();
        for (Part part : choice.move().target().parts()) {
            if (!(part.game().equals(choice.from().game())
                    && part.state() instanceof Int heap
                    && heap.value() >= 0
                    && heap.value() <= size.value())) {
                return null;
            }
            if (heap.value() > 0) {
                left.add(heap.value());
            }
        }
        return left;
    }
}
