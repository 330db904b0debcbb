package dev.grundy.solve;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.grundy.compile.GaveUp;
import dev.grundy.compile.RowFiller;
import dev.grundy.engine.Counts;
import dev.grundy.rules.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Gives the mex of rays without visiting them. For each line along which a rule moves, a window keeps
 * the values of the run that was last asked for, and slides to the next.
 */
final class Lines extends RowFiller.RaySink {
    /** A shorter run is visited. With more coordinates there are more windows, and fewer of them are in the cache. */
    private final int shortest;

    private final Cells cells;
    private final long[][] steps;
    private final List<IntObjectHashMap<Window>> windows = new ArrayList<>();
    private int[] strides = new int[0];
    private int[] row = new int[0];
    /** The windows that hold options of the current cell. */
    private Counts[] active = new Counts[8];

    private int activeCount;
    private long turn;

    /** The cells {@code origin + i * stride} of a line, for i from {@code from} up to {@code to}. */
    private static final class Window {
        Counts values = Counts.growOnly();
        int from;
        int to;
        long turn = -1;
    }

    Lines(List<Action.Ray> rays, int coordinates, Cells cells) {
        super(coordinates);
        this.cells = cells;
        this.shortest = 1 << (2 * Math.min(coordinates, 3));
        this.steps = new long[rays.size()][];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = rays.get(i).step().stream().mapToLong(Long::longValue).toArray();
            windows.add(new IntObjectHashMap<>());
        }
    }

    boolean isEmpty() {
        return steps.length == 0;
    }

    void enterRow(int[] boxStrides, int[] coordinates) {
        strides = boxStrides;
        row = coordinates;
        activeCount = 0;
        turn++;
    }

    /** Is told where each cell has gone when the table grew, since windows are known by their cells. */
    void renumber(IntUnaryOperator moved) {
        windows.replaceAll(old -> {
            IntObjectHashMap<Window> lines = new IntObjectHashMap<>(old.size());
            for (int origin : old.keys().toArray()) {
                lines.put(moved.applyAsInt(origin), old.get(origin));
            }
            return lines;
        });
    }

    @Override
    public void ray(int number, long count, int cell, int place) {
        long[] step = steps[number];
        long start = 0;
        long stride = 0;
        // How many steps the first state is from each end of its line in the quadrant.
        long back = Long.MAX_VALUE;
        long ahead = Long.MAX_VALUE;
        for (int i = 0; i < step.length; i++) {
            long own = i == step.length - 1 ? place : row[i];
            if (first[i] > own || Math.addExact(first[i], Math.multiplyExact(count - 1, step[i])) > own) {
                throw GaveUp.outOfOrder();
            }
            start += first[i] * strides[i];
            stride += step[i] * strides[i];
            long room = Math.abs(step[i]) <= 1 ? first[i] : first[i] / Math.abs(step[i]);
            back = step[i] > 0 ? Math.min(back, room) : back;
            ahead = step[i] < 0 ? Math.min(ahead, room) : ahead;
        }
        if (start >= cell || start + (count - 1) * stride >= cell) {
            throw GaveUp.outOfOrder();
        }
        // A line is known by the cell at its low end. One that rises and falls at once may leave the table, and is
        // visited.
        boolean forward = back != Long.MAX_VALUE;
        int origin = (int) (forward ? start - back * stride : start + ahead * stride);
        Window window = count < shortest || (forward && ahead != Long.MAX_VALUE) ? null : window(number, origin);
        if (window == null || window.turn == turn) {
            for (long i = 0; i < count; i++) {
                cells.seen[cells.get((int) (start + i * stride))] = cell + 1;
            }
            return;
        }
        int from = (int) (forward ? back : ahead - count + 1);
        slide(window, origin, (int) (forward ? stride : -stride), from, from + (int) count);
        window.turn = turn;
        if (activeCount == active.length) {
            active = Arrays.copyOf(active, 2 * activeCount);
        }
        active[activeCount++] = window.values;
    }

    private Window window(int number, int origin) {
        IntObjectHashMap<Window> lines = windows.get(number);
        Window window = lines.get(origin);
        if (window == null) {
            window = new Window();
            lines.put(origin, window);
        }
        return window;
    }

    private void slide(Window window, int origin, int stride, int from, int to) {
        boolean loses = window.from < window.to && (from > window.from || to < window.to);
        if (window.from == window.to
                || (loses && (!window.values.canRemove() || from >= window.to || to <= window.from))) {
            window.values = loses ? new Counts() : window.values;
            window.from = from;
            window.to = from;
        }
        Counts values = window.values;
        for (; window.to < to; window.to++) {
            values.add(cells.get(origin + window.to * stride));
        }
        while (window.from > from) {
            values.add(cells.get(origin + --window.from * stride));
        }
        while (window.to > to) {
            values.remove(cells.get(origin + --window.to * stride));
        }
        for (; window.from < from; window.from++) {
            values.remove(cells.get(origin + window.from * stride));
        }
    }

    @Override
    public int mex(int cell) {
        int count = activeCount;
        activeCount = 0;
        turn++;
        int word = 0;
        for (int i = 0; i < count; i++) {
            word = active[i].nextOpenWord(word);
        }
        for (int[] seen = cells.seen; ; word++) {
            long present = 0;
            for (int i = 0; i < count; i++) {
                present |= active[i].word(word);
            }
            for (long absent = ~present; absent != 0; absent &= absent - 1) {
                int value = (word << 6) + Long.numberOfTrailingZeros(absent);
                if (seen[value] != cell + 1) {
                    return value;
                }
            }
            // Past a word that only the stamps filled, there may be a long full stretch again.
            for (int i = 0; i < count && present != -1L; i++) {
                word = active[i].nextOpenWord(word + 1) - 1;
            }
        }
    }
}
