package dev.grundy.solve;

import dev.grundy.compile.GaveUp;
import dev.grundy.compile.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.rules.IntegerRules;
import dev.grundy.rules.Rays;
import dev.grundy.rules.Terms;
import dev.grundy.value.Int;
import dev.grundy.value.Tuple;
import org.jspecify.annotations.Nullable;

/** A lowered game, answered from a table where its states are dense, and by a packed search elsewhere. */
final class CompiledGame {
    /** A table up to this size is filled without first trying whether a search reaches less. */
    private static final int SMALL_TABLE = 1 << 21;

    /** The orders to try after the box: a weight, and the coordinate that it weighs. */
    private static final int[][] LEVELS = {{1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}};

    private final IntegerRules rules;
    private final Budget budget;
    private @Nullable DenseTable table;

    private int ordersTried;
    /** A table that has met a failing rule stays as it is: the failure may be in a state that no question reaches. */
    private boolean tableIsFinal;

    private @Nullable PackedSearch search;
    private boolean searchFailed;

    CompiledGame(IntegerRules rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        this.tableIsFinal = rules.isList();
    }

    /** The value of a legal state, or -1 if compiled code cannot give it. */
    int value(long[] state) {
        int[] point = point(state);
        int value = point == null || table == null ? -1 : table.known(point);
        if (value >= 0) {
            return value;
        }
        DenseTable roomy = point == null ? null : tableFor(point);
        if (roomy == null || point == null) {
            return search(state, Double.POSITIVE_INFINITY);
        }
        // A search may reach far fewer states. It is given a fraction of the table's cost to show that.
        double size = roomy.size(point);
        value = size <= SMALL_TABLE || (search != null && search.options() > size / 32) ? -1 : search(state, size / 32);
        if (value < 0 && fill(point) && table != null) {
            return table.known(point);
        }
        return value >= 0 ? value : search(state, Double.POSITIVE_INFINITY);
    }

    /** The value of a legal state if the table has it already; otherwise -1. */
    int known(Tuple state) {
        int[] point = new int[state.size()];
        for (int i = 0; i < point.length; i++) {
            if (!(state.get(i) instanceof Int n) || n.value() >>> 31 != 0) {
                return -1;
            }
            point[i] = (int) n.value();
        }
        return table == null ? -1 : table.known(point);
    }

    /** The histogram of a box of states; null if no table holds it. */
    long @Nullable [] histogram(long[] low, long[] high) {
        int[] from = point(low);
        int[] to = point(high);
        if (from == null || to == null || !rules.where().equals(Terms.TRUE) || !fill(to) || table == null) {
            return null;
        }
        long[] histogram = new long[table.cells.seen.length];
        table.count(from, to, histogram);
        return histogram;
    }

    /** How a state's value was found, as a phrase; empty if it was not found here. */
    String method(long[] state) {
        int[] point = point(state);
        if (point != null && table != null && table.known(point) >= 0) {
            return "by compiled rules, in a table" + (table.lines.isEmpty() ? "" : ", with windows along rays");
        }
        return search == null ? "" : "by compiled rules, with packed states";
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

    /** The table in the current order, if it can grow to hold a state. */
    private @Nullable DenseTable tableFor(int[] point) {
        if (table == null && !tableIsFinal) {
            try {
                table = ordersTried == 0
                        ? new BoxTable(
                                new IntegerRules(rules.coordinates(), rules.where(), Rays.in(rules.moves())), budget)
                        : new LevelTable(rules, LEVELS[ordersTried - 1][0], LEVELS[ordersTried - 1][1], budget);
            } catch (GaveUp cannotCompile) {
                tableIsFinal = true;
            }
        }
        return !tableIsFinal && table != null && table.cells.canHold(table.size(point)) ? table : null;
    }

    private boolean fill(int[] point) {
        for (DenseTable next = tableFor(point); next != null; next = tableFor(point)) {
            try {
                next.fillTo(point);

                return true;
            } catch (GaveUp | ArithmeticException failure) {
                boolean outOfOrder = failure instanceof GaveUp why && why.isOutOfOrder();
                tableIsFinal = !outOfOrder || rules.coordinates() != 2 || ++ordersTried > LEVELS.length;
                table = tableIsFinal ? table : null;
            }
        }
        return table != null && table.known(point) >= 0;
    }

    private int search(long[] state, double patience) {
        if (searchFailed || state.length > MoveLister.LONGEST_STATE || !PackedMemo.canHold(state)) {
            return -1;
        }
        try {
            search = search != null ? search : new PackedSearch(rules, budget);
            return search.value(state, patience);
        } catch (GaveUp | ArithmeticException | ArrayIndexOutOfBoundsException failure) {
            searchFailed = true;
            search = null;
            return -1;
        }
    }
}
