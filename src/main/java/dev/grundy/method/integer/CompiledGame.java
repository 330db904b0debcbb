package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Tuple;
import org.jspecify.annotations.Nullable;

/** A lowered game, answered from a table where its states are dense, and by a packed search elsewhere. */
final class CompiledGame {
    /** A table up to this size is filled without first trying whether a search reaches less. */
    private static final int SMALL_TABLE = 1 << 21;

    private final IntegerRules written;
    private final IntegerRules rules;
    private final BackEnd backEnd;
    private final Lookout lookout;
    private final Budget budget;
    private final Tables tables;
    /** The size of the table so far. One that only doubles is worth it, too. */
    private double filled;

    private @Nullable PackedSearch search;
    private boolean searchFailed;

    CompiledGame(IntegerRules rules, BackEnd backEnd, Lookout lookout, Budget budget) {
        this.lookout = lookout;
        this.backEnd = backEnd;
        this.written = rules;
        this.rules = rules.withMoves(Mirrors.in(rules.moves()));
        this.budget = budget;
        this.tables = new Tables(this.rules, backEnd, budget);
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
        // A search may reach far fewer states. It is given a fraction of the table's cost to show that.
        double size = roomy.size(point);
        value = size <= Math.max(SMALL_TABLE, 2 * filled) || (search != null && search.options() > size / 32)
                ? -1
                : search(state, size / 32);
        if (value < 0 && tables.fillTo(point) != null) {
            filled = Math.max(filled, size);
            return tables.known(point);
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
        return tables.known(point);
    }

    /** The histogram of a box of states; null if no table holds it. */
    long @Nullable [] histogram(long[] low, long[] high) {
        int[] from = point(low);
        int[] to = point(high);
        if (from == null || to == null || !rules.where().equals(Terms.TRUE)) {
            return null;
        }
        Table table = tables.fillTo(to);
        return table == null ? null : table.histogram(from, to);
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
        try {
            search = search != null ? search : new PackedSearch(backEnd.lister(rules, budget), lookout, budget);
            return search.value(state, patience);
        } catch (GaveUp | ArithmeticException failure) {
            searchFailed = true;
            search = null;
            return -1;
        }
    }
}
