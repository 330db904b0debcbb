package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Stopped;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import java.util.Arrays;
import java.util.List;

/** A flat table that compiled rules fill: row by row, or in tiles on all the cores. */
abstract sealed class DenseTable implements Table permits BoxTable, LevelTable {
    /** The most rows that are handed to {@link #fill} at once. */
    static final int BATCH = 1 << 11;

    /** A skew that says that the rows must be filled one after another. */
    static final int IN_ORDER = -1;

    /** Fewer rows, or shorter ones, are not worth sharing out. */
    private static final int SHARED_FROM = 128;

    /** A table of more cells has code of its own for the states beyond a margin, in which moves need no test. */
    private static final int INNER_FROM = 1 << 14;

    private static final int WIDEST_MARGIN = 32;

    /** A histogram is counted in so many slices, so many at a time. */
    private static final int SLICES = 16;

    private static final int SLICES_AT_ONCE = 4;

    final Cells cells;
    final RayWindows lines;
    final Budget budget;
    final IntegerRules rules;
    private final BackEnd backEnd;
    private final int margin;
    private TableShape shape;
    private Filler filler;

    DenseTable(IntegerRules rules, Goal goal, int weight, int along, BackEnd backEnd, Budget budget) {
        this.backEnd = backEnd;
        this.rules = rules;
        this.budget = budget;
        this.cells = new Cells(rules.moves().has(Action.Ray.class) ? 1 << Byte.SIZE : Long.SIZE, budget.machine());
        this.lines = new RayWindows(rules.rays(), rules.coordinates(), cells);
        this.shape = new TableShape(goal, weight, along, cells.ceiling(), 0, 1 << 24);
        this.filler = Filler.compile(rules, shape, backEnd, budget);
        this.margin = margin(rules);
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
        long[][] shares = new long[SLICES_AT_ONCE][cells.seen.length + Long.SIZE];
        long length = high[0] - low[0] + 1L;
        for (int done = 0; done < SLICES; done += SLICES_AT_ONCE) {
            budget.check();
            int first = done;
            budget.share(SLICES_AT_ONCE, chunk -> {
                int[] from = low.clone();
                int[] to = high.clone();
                from[0] = (int) (low[0] + length * (first + chunk) / SLICES);
                to[0] = (int) (low[0] + length * (first + chunk + 1) / SLICES) - 1;
                if (from[0] <= to[0]) {
                    count(from, to, shares[chunk]);
                }
            });
        }
        long[] histogram = new long[cells.seen.length];
        for (int value = 0; value < histogram.length; value++) {
            for (long[] share : shares) {
                histogram[value] += share[value];
            }
        }
        return histogram;
    }

    @Override
    public final String method() {
        return "by compiled rules, in a table" + (lines.isEmpty() ? "" : ", with windows along rays");
    }

    /** Counts the values of a box of states that the table holds. Any core may call it. */
    abstract void count(int[] low, int[] high, long[] histogram);

    /** How far right a move may lead for each row that it goes back, or {@link #IN_ORDER}. */
    abstract int skew();

    /** Fills some rows, which are in order and never get shorter. No coordinate in them is above {@code largest}. */
    final void fill(List<Row> rows, int[] geometry, int largest) {
        Row last = rows.get(rows.size() - 1);
        boolean isLarge = rows.size() >= SHARED_FROM && last.end - last.reached >= SHARED_FROM;
        int skew = isLarge && lines.isEmpty() ? skew() : IN_ORDER;
        if (skew == IN_ORDER) {
            rows.forEach(row -> fill(row, row.end, geometry, largest));
            return;
        }
        Wavefront tiles = new Wavefront(rows, skew);
        Helper[] helpers = new Helper[Wavefront.COLUMNS];
        for (int diagonal = 0; diagonal < tiles.diagonals(); diagonal++) {
            prepare(largest);
            Arrays.setAll(
                    helpers, i -> helpers[i] != null && helpers[i].isCurrent() ? helpers[i] : new Helper(geometry));
            int current = diagonal;
            budget.share(helpers.length, column -> tiles.fill(current, column, helpers[column]));
            budget.check();
            // What a helper has left is filled here, where the limit can be raised and a failure thrown.
            for (int column = 0; column < helpers.length; column++) {
                budget.countStates(helpers[column].takeCount());
                tiles.fill(diagonal, column, (row, to) -> fill(row, to, geometry, largest));
            }
        }
    }

    private boolean fill(Row row, int to, int[] geometry, int largest) {
        while (row.reached < to) {
            prepare(largest);
            lines.startAfresh();
            int from = row.reached;
            if (filler.fillSome(row, to, cells.array(), cells.seen, geometry, lines)) {
                cells.raiseLimit();
            }
            budget.countStates((long) row.reached - from);
        }
        return true;
    }

    /** Compiles the rules again if the values or the coordinates have outgrown their code, or the table its edges. */
    private void prepare(int largest) {
        int least = cells.length() > INNER_FROM ? margin : shape.least();
        if (shape.limit() != cells.ceiling() || largest > shape.largest() || least > shape.least()) {
            TableShape wider =
                    shape.with(cells.ceiling(), least, largest > shape.largest() ? Integer.MAX_VALUE : shape.largest());
            filler = Filler.compile(rules, wider, backEnd, budget);
            shape = wider;
        }
    }

    /** The most that a fixed move takes. Beside a loop, the tests that such moves stay in the table cost little. */
    private static int margin(IntegerRules rules) {
        long margin = 0;
        for (Action action : rules.moves().everyAction().toList()) {
            if (action instanceof Action.Loop || action instanceof Action.Ray) {
                return 0;
            }
            for (List<Term> part : action instanceof Action.Move move ? move.parts() : List.<List<Term>>of()) {
                for (int i = 0; i < part.size(); i++) {
                    Long fall = Bounds.constantDifference(new Term.Variable(i), part.get(i));
                    margin = fall == null || fall > WIDEST_MARGIN ? margin : Math.max(margin, fall);
                }
            }
        }
        return (int) margin;
    }

    /** Fills the tiles of one column, on any core, as far as nothing goes wrong. */
    private final class Helper implements Wavefront.RowAction {
        private final Filler original = filler;
        private final Filler own = filler.twin();
        private final int[] seen = new int[cells.seen.length];
        private final int[] geometry;
        private long count;

        Helper(int[] geometry) {
            this.geometry = geometry;
        }

        boolean isCurrent() {
            return original.equals(filler) && seen.length == cells.seen.length;
        }

        long takeCount() {
            long taken = count;
            count = 0;
            return taken;
        }

        @Override
        public boolean fill(Row row, int to) {
            int from = row.reached;
            try {
                while (row.reached < to && !own.fillSome(row, to, cells.array(), seen, geometry, lines)) {
                    // Until the row is done, or a value reaches the limit.
                }
            } catch (GaveUp | ArithmeticException | Stopped metAgainByTheOwner) {
                return false;
            } finally {
                count += row.reached - from;
            }
            return row.reached == to;
        }
    }
}
