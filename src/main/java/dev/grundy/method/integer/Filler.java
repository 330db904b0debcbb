package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.IntegerRules;

/** Runs compiled rules on a table for one core, in slices that are short enough for the budget. */
final class Filler {
    /** How long compiled code may run between two looks at the budget. */
    private static final long SLICE_NANOS = 4_000_000;

    private final RowFiller code;

    /** The same rules for the states that are far from every edge, and the shape that says which those are. */
    private final RowFiller inner;

    private final TableShape innerShape;
    private final Budget budget;
    private int slice = 1;

    private Filler(RowFiller code, RowFiller inner, TableShape innerShape, Budget budget) {
        this.code = code;
        this.inner = inner;
        this.innerShape = innerShape;
        this.budget = budget;
    }

    /** The shape's least coordinate is that of the inner states. */
    static Filler compile(IntegerRules rules, TableShape shape, BackEnd backEnd, Budget budget) {
        RowFiller code = backEnd.filler(rules, shape.with(shape.limit(), 0, shape.largest()), budget);
        return new Filler(code, shape.least() == 0 ? code : backEnd.filler(rules, shape, budget), shape, budget);
    }

    /** One that may run at the same time as this. The rules must have no rays. */
    Filler twin() {
        Budget own = budget.forOtherCore();
        return new Filler(code.twin(own), inner.twin(own), innerShape, own);
    }

    /** Fills some of a row up to a place, and says whether it stopped because a value reached the limit. */
    boolean fillSome(Row row, int to, Object cells, int[] seen, int[] geometry, RayWindows lines) {
        int from = row.reached;
        budget.tick(16 * Math.min(to - from, 1 << 6));
        int innerEnd = innerShape.endOfRow(row.coordinates);
        int edge = from >= innerEnd ? to : from < innerShape.least() ? innerShape.least() : innerEnd;
        int end = (int) Math.min(Math.min(to, edge), (long) from + slice);
        RowFiller suited = from >= innerShape.least() && from < innerEnd ? inner : code;
        boolean timed = end - from == slice;
        long started = timed ? System.nanoTime() : 0;
        int reached = suited.fill(cells, seen, geometry, row.coordinates, row.base, from, end, lines);
        if (timed) {
            slice = System.nanoTime() - started > SLICE_NANOS
                    ? slice / 2 + 1
                    : Math.min(slice + slice / 2 + 1, 1 << 16);
        }
        row.reached = reached < 0 ? ~reached : reached;
        return reached < 0;
    }
}
