package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.method.OutcomeTable;
import dev.grundy.method.TableReader;
import dev.grundy.model.game.States;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Value;
import org.jspecify.annotations.Nullable;

/** A lowered game, answered from a table where its states are dense, and by a packed search elsewhere. */
final class CompiledGame {
    /** A table up to this size is filled without first trying whether a search reaches less. */
    private static final int SMALL_TABLE = 1 << 21;

    /** A table is much asked if it has no more than so many cells for each question. */
    private static final int CELLS_IN_QUESTION = 16;

    private final Goal goal;
    private final IntegerRules written;
    private final IntegerRules rules;
    private final BackEnd backEnd;
    private final Lookout lookout;
    private final Budget budget;
    private final Tables tables;
    /** The size of the table so far. One that only doubles is worth it too, if it is much asked. */
    private double filled;

    private @Nullable PackedSearch search;
    private boolean searchFailed;

    /** How many options the search has visited. */
    private long options;

    /** For an outcome, the rules must be {@linkplain Descent#isHarmless harmless}, and a value is 0 or 1. */
    CompiledGame(IntegerRules rules, Goal goal, BackEnd backEnd, Lookout lookout, Budget budget) {
        this.goal = goal;
        this.lookout = lookout;
        this.backEnd = backEnd;
        this.written = rules;
        this.rules = rules.withMoves(Mirrors.in(rules.moves()));
        this.budget = budget;
        this.tables = new Tables(this.rules, goal, backEnd, budget);
    }

    /** The value of a legal state, or -1 if compiled code cannot give it. */
    int value(long[] state) {
        int[] point = point(state);
        int value = point == null ? -1 : tables.known(point);
        if (value >= 0) {
            return value;
        }
        Table roomy = point == null ? null : tables.roomFor(point);
        if (roomy == null || point == null) {
            return search(state, Double.POSITIVE_INFINITY);
        }
        double size = roomy.size(point);
        if (size > Math.max(SMALL_TABLE, Math.min(2 * filled, (double) CELLS_IN_QUESTION * tables.lookUps()))) {
            // A search may reach far fewer states. It is given a fraction of the table's cost to show that. If a rule
            // soon stops it, the evaluator has the rest of that fraction, and looks up each of its options here.
            value = options > size / 32 ? -1 : search(state, size / 32);
            if (value >= 0 || (searchFailed && options < SMALL_TABLE && tables.lookUps() < size / 32)) {
                return value;
            }
        }
        if (tables.fillTo(point) == null) {
            return search(state, Double.POSITIVE_INFINITY);
        }
        filled = Math.max(filled, size);
        return tables.known(point);
    }

    /** The value of a legal state if the table has it already; otherwise -1. */
    int known(Value state) {
        int[] point = rules.isList() ? null : States.point(state);
        return point == null ? -1 : tables.known(point);
    }

    /** The value of a legal state if the search has it already; otherwise -1. */
    int searched(long[] state) {
        return search == null ? -1 : search.known(state);
    }

    /** What reads the table, if that has a state. */
    @Nullable
    TableReader reader(int[] state) {
        return tables.reader(state);
    }

    void countReads(long reads) {
        tables.countLookUps(reads);
    }

    /** Fills the table as far as a state, and says whether it could. */
    boolean fillTo(int[] state) {
        Table table = tables.fillTo(state);
        filled = table == null ? filled : Math.max(filled, table.size(state));
        return table != null;
    }

    /** The histogram of a box of states; null if no table holds it. */
    long @Nullable [] histogram(long[] low, long[] high) {
        int[] from = point(low);
        int[] to = point(high);
        if (from == null || to == null || !rules.where().equals(Terms.TRUE)) {
            return null;
        }
        Table table = tables.fillTo(to);
        return table == null || tables.leavesOut(from) ? null : table.histogram(from, to);
    }

    /** The P-positions up to a corner; null if no table holds them. */
    @Nullable
    OutcomeTable outcomes(int[] corner) {
        Table table = tables.fillTo(corner);
        if (table == null) {
            return null;
        }
        MoveLister where =
                rules.where().equals(Terms.TRUE) ? null : backEnd.lister(rules.withMoves(Action.all()), budget);
        return new Zeros(table, corner, where);
    }

    /** How {@link #value} has found a state's value, as a phrase. */
    String method(long[] state) {
        int[] point = point(state);
        Table table = point == null ? null : tables.holding(point);

        return (table != null ? table.method() : "by compiled rules, with packed states")
                + (rules.equals(written) ? "" : ", making each split once");
    }

    private int @Nullable [] point(long[] state) {
        int[] point = new int[state.length];
        for (int i = 0; i < point.length; i++) {
            if (state[i] >= Integer.MAX_VALUE) {
                return null;
            }
            point[i] = (int) state[i];
        }
        return rules.isList() ? null : point;
    }

    private int search(long[] state, double patience) {
        if (searchFailed || state.length > IntegerRules.LONGEST_STATE || !PackedMemo.canHold(state)) {
            return -1;
        }
        PackedSearch current = search;
        try {
            current =
                    current != null ? current : new PackedSearch(backEnd.lister(rules, budget), goal, lookout, budget);
            search = current;
            return current.value(state, patience);
        } catch (GaveUp | ArithmeticException failure) {
            searchFailed = true;
            search = null;
            return -1;
        } finally {
            options = current == null ? 0 : current.options();
        }
    }
}
