package dev.grundy.method.integer;

import dev.grundy.backend.RowFiller;
import dev.grundy.engine.Budget;

/** Runs compiled rules on a table for one core, in slices that are short enough for the budget. */
final class Filler {
    /** How long compiled code may run between two looks at the budget. */
    private static final long SLICE_NANOS = 4_000_000;

    private final RowFiller code;
    private final Budget budget;
    private int slice = 1;

    Filler(RowFiller code, Budget budget) {
        this.code = code;
        this.budget = budget;
    }

    /** One that may run at the same time as this. The rules must have no rays. */
    Filler twin() {
        Budget own = budget.forOtherCore();
        return new Filler(code.twin(own), own);
    }

    /** Fills some of a row up to a place, and says whether it stopped because a value reached the limit. */
    boolean fillSome(Row row, int to, Object cells, int[] seen, int[] geometry, RayWindows lines) {
        int from = row.reached;
        budget.tick(16 * Math.min(to - from, 1 << 6));
        int end = (int) Math.min(to, (long) from + slice);
        boolean timed = end - from == slice;
        long started = timed ? System.nanoTime() : 0;
        int reached = code.fill(cells, seen, geometry, row.coordinates, row.base, from, end, lines);
        if (timed) {
            slice = System.nanoTime() - started > SLICE_NANOS
                    ? slice / 2 + 1
                    : Math.min(slice + slice / 2 + 1, 1 << 16);
        }
        row.reached = reached < 0 ? ~reached : reached;
        return reached < 0;
    }
}
