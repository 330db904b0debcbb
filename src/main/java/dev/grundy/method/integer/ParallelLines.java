package dev.grundy.method.integer;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.grundy.engine.Counts;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The parallel lines of one ray of the rules, each with a window. A line is known by its origin, the cell at its low
 * end. The windows are kept in the order in which they were first asked for, which is mostly how they are asked again.
 */
final class ParallelLines {
    /** The cells {@code origin + i * stride} of a line, for i from {@code from} up to {@code to}. */
    static final class Window {
        Counts values = Counts.growOnly();
        int origin;
        int from;
        int to;
        /** When it last held options of a cell. */
        long turn = -1;
        /** For outcomes, this is kept in place of the values: the last i whose cell is 0, or -1. */
        int lastZero = -1;
    }

    /** One that wraps around is that of rays of a single state, and is never taken. */
    int stride;

    private final List<Long> step;
    private final IntIntHashMap places = new IntIntHashMap();
    private Window[] windows = new Window[4];
    private int latest;

    ParallelLines(List<Long> step) {
        this.step = step;
    }

    Window window(int origin) {
        if (!isAt(latest, origin)) {
            latest = isAt(latest + 1, origin) ? latest + 1 : place(origin);
        }
        return windows[latest];
    }

    private boolean isAt(int place, int origin) {
        return windows[place] != null && windows[place].origin == origin;
    }

    private int place(int origin) {
        int place = places.getOrDefault(origin, places.size());
        if (place == places.size()) {
            windows = place + 1 < windows.length ? windows : Arrays.copyOf(windows, 2 * windows.length);
            windows[place] = new Window();
            windows[place].origin = origin;
            places.put(origin, place);
        }
        return place;
    }

    /** Is told the strides of a table that has grown, and where each cell has gone. */
    void renumber(int[] strides, IntUnaryOperator moved) {
        stride = 0;
        for (int i = 0; i < step.size(); i++) {
            stride += step.get(i).intValue() * strides[i];
        }
        int count = places.size();
        places.clear();
        for (int place = 0; place < count; place++) {
            windows[place].origin = moved.applyAsInt(windows[place].origin);
            places.put(windows[place].origin, place);
        }
    }

    /** Whether a run of a window's line holds a 0. The window grows to hold the run, or starts again from it. */
    boolean holdsZero(Window window, int from, int to, Cells cells) {
        if (from > window.to || to < window.from) {
            window.from = from;
            window.to = from;
            window.lastZero = -1;
        }
        if (to > window.to) {
            window.lastZero = Math.max(window.lastZero, lastZero(window.origin, window.to, to, cells));
            window.to = to;
        }
        if (from < window.from) {
            window.lastZero = window.lastZero < 0 ? lastZero(window.origin, from, window.from, cells) : window.lastZero;
            window.from = from;
        }
        return (window.lastZero < to ? window.lastZero : lastZero(window.origin, from, to, cells)) >= from;
    }

    /** The last place of a run of a line whose cell is 0; -1 if there is none. */
    int lastZero(int origin, int from, int to, Cells cells) {
        for (int i = to - 1; i >= from; i--) {
            if (cells.get(origin + i * stride) == 0) {
                return i;
            }
        }
        return -1;
    }

    /** Makes a window hold another run of its line. */
    void slide(Window window, int from, int to, Cells cells) {
        boolean loses = window.from < window.to && (from > window.from || to < window.to);
        if (window.from == window.to
                || (loses && (!window.values.canRemove() || from >= window.to || to <= window.from))) {
            window.values = loses ? new Counts() : window.values;
            window.from = from;
            window.to = from;
        }
        Counts values = window.values;
        for (; window.to < to; window.to++) {
            values.add(cells.get(window.origin + window.to * stride));
        }
        while (window.from > from) {
            values.add(cells.get(window.origin + --window.from * stride));
        }
        while (window.to > to) {
            values.remove(cells.get(window.origin + --window.to * stride));
        }
        for (; window.from < from; window.from++) {
            values.remove(cells.get(window.origin + window.from * stride));
        }
    }
}
