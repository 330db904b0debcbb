package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;

/** A flat table that compiled rules fill, row by row. */
abstract sealed class DenseTable implements Table permits BoxTable, LevelTable {
    /** How long compiled code may run between two looks at the budget. */
    private static final long SLICE_NANOS = 4_000_000;

    final Cells cells;
    final RayWindows lines;
    final Budget budget;
    private final IntegerRules rules;
    private final BackEnd backEnd;
    private TableShape shape;
    private RowFiller filler;
    private int slice = 1;

    DenseTable(IntegerRules rules, int weight, int along, BackEnd backEnd, Budget budget) {
        this.backEnd = backEnd;
        this.rules = rules;
        this.budget = budget;
        this.cells = new Cells(rules.moves().has(Action.Ray.class) ? 1 << Byte.SIZE : Long.SIZE, budget.machine());
        this.lines = new RayWindows(rules.rays(), rules.coordinates(), cells);
        this.shape = new TableShape(weight, along, cells.ceiling(), 1 << 24);
        this.filler = backEnd.filler(rules, shape, budget);
    }

    @Override
    public final boolean hasRoomFor(int[] state) {
        return cells.canHold(size(state));
    }

    @Override
    public final boolean isUnsuited(RuntimeException failure) {
        return failure instanceof RowFiller.OutOfOrder;
    }

    @Override
    public final long[] histogram(int[] low, int[] high) {
        long[] histogram = new long[cells.seen.length];
        count(low, high, histogram);
        return histogram;
    }

    @Override
    public final String method() {
        return "by compiled rules, in a table" + (lines.isEmpty() ? "" : ", with windows along rays");
    }

    /** Counts the values of a box of states that the table holds. */
    abstract void count(int[] low, int[] high, long[] histogram);

    /** Fills some of a row, and says how far it got. No coordinate in it is above {@code largest}. */
    final int fillSome(int[] geometry, int[] row, int base, int from, int to, int largest) {
        if (shape.limit() != cells.ceiling() || largest > shape.largest()) {
            int bound = largest > shape.largest() ? Integer.MAX_VALUE : shape.largest();
            TableShape wider = new TableShape(shape.weight(), shape.along(), cells.ceiling(), bound);
            filler = backEnd.filler(rules, wider, budget);
            shape = wider;
        }
        if (to - from > 1) {
            budget.check();
        } else {
            budget.tick(16);
        }
        int end = (int) Math.min(to, (long) from + slice);
        boolean timed = end - from == slice;
        long started = timed ? System.nanoTime() : 0;
        lines.startAfresh();
        int reached = filler.fill(cells.array(), cells.seen, geometry, row, base, from, end, lines);
        if (reached < 0) {
            reached = ~reached;
            cells.raiseLimit();
        }
        if (timed) {
            slice = System.nanoTime() - started > SLICE_NANOS
                    ? slice / 2 + 1
                    : Math.min(slice + slice / 2 + 1, 1 << 16);
        }
        budget.countStates((long) reached - from);

        return reached;
    }
}
