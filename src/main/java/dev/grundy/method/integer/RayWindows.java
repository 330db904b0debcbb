package dev.grundy.method.integer;

import dev.grundy.backend.RowFiller;
import dev.grundy.engine.Counts;
import dev.grundy.model.rules.Action;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Gives the mex of rays without visiting them. For each line along which a rule moves, a window keeps
 * the values of the run that was last asked for, and slides to the next.
 */
final class RayWindows extends RowFiller.RaySink {
    /** A shorter run is visited. With more coordinates there are more windows, and fewer of them are in the cache. */
    private final int shortest;

    private final Cells cells;
    private final ParallelLines[] families;
    /** The windows that hold options of the current cell. */
    private Counts[] active = new Counts[8];

    private int activeCount;
    private long turn;

    RayWindows(List<Action.Ray> rays, int coordinates, Cells cells) {
        this.cells = cells;
        this.shortest = coordinates == 1 ? 4 : 16;
        this.families = rays.stream().map(ray -> new ParallelLines(ray.step())).toArray(ParallelLines[]::new);
    }

    boolean isEmpty() {
        return families.length == 0;
    }

    /** Forgets the rays of a cell that was left unfinished. */
    void startAfresh() {
        activeCount = 0;
        turn++;
    }

    /** Is told the strides of a table that has grown, and where each cell has gone. */
    void renumber(int[] strides, IntUnaryOperator moved) {
        for (ParallelLines lines : families) {
            lines.renumber(strides, moved);
        }
    }

    @Override
    public void ray(int number, int last, int before, int count, int cell) {
        ParallelLines lines = families[number];
        int stride = lines.stride;
        // A window takes a bit for each value, so it is kept only for a run that is not much smaller than that.
        boolean isLong = count >= Math.max(shortest, cells.seen.length >> 7);
        ParallelLines.Window window = isLong ? lines.window(last - (before + count - 1) * stride) : null;
        // A loop around the ray may come back to a line whose window is in use.
        if (window == null || window.turn == turn) {
            for (int i = 0; i < count; i++) {
                cells.seen[cells.get(last - i * stride)] = cell + 1;
            }
            return;
        }
        if (window.from == before && window.to == before + count - 1) {
            window.values.add(cells.get(last));
            window.to++;
        } else {
            lines.slide(window, before, before + count, cells);
        }
        window.turn = turn;
        if (activeCount == active.length) {
            active = Arrays.copyOf(active, 2 * activeCount);
        }
        active[activeCount++] = window.values;
    }

    @Override
    public boolean holdsZero(int number, int last, int before, int count) {
        ParallelLines lines = families[number];
        int origin = last - (before + count - 1) * lines.stride;
        return count < shortest
                ? lines.lastZero(origin, before, before + count, cells) >= 0
                : lines.holdsZero(lines.window(origin), before, before + count, cells);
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
