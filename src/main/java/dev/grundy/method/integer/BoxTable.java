package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.backend.RowFiller;
import dev.grundy.engine.Budget;
import dev.grundy.method.TableReader;
import dev.grundy.model.rules.IntegerRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A table for a game in which no move raises a coordinate. It holds a staircase: all the states below those asked for. */
final class BoxTable extends DenseTable {
    private final int last;
    private final boolean transposed;
    private int[] capacity;
    private int[] strides;
    /** For each row, how many of its cells are filled. */
    private int[] filled = new int[1];

    BoxTable(IntegerRules rules, Goal goal, BackEnd backEnd, Budget budget) {
        super(rules, goal, 0, 0, backEnd, budget);
        last = rules.coordinates() - 1;
        transposed = backEnd.keepsTranspose(rules);
        capacity = new int[last + 1];
        strides = new int[last + 1];
    }

    @Override
    public int known(int[] state) {
        if (!holds(state)) {
            return -1;
        }
        int row = rowOf(state, capacity);
        return state[last] < filled[row] ? cells.get(row * capacity[last] + state[last]) : -1;
    }

    @Override
    public TableReader reader(int coordinates) {
        if (last == 0) {
            return (n, b, c, d) -> n < filled[0] ? cells.get(n) : -1;
        } else if (last == 1) {
            return (x, y, c, d) -> x < filled.length && y < filled[x] ? cells.get(x * strides[0] + y) : -1;
        }
        return last > 2
                ? super.reader(coordinates)
                : (x, y, z, d) -> x < capacity[0] && y < capacity[1] && z < filled[x * capacity[1] + y]
                        ? cells.get(x * strides[0] + y * strides[1] + z)
                        : -1;
    }

    @Override
    public double size(int[] state) {
        double size = transposed ? 2 : 1;
        for (int i = 0; i <= last; i++) {
            size *= Math.max(capacity[i], state[i] + 1.0);
        }
        return size;
    }

    @Override
    public void fillTo(int[] state) {
        if (!holds(state)) {
            grow(state);
        }
        int end = state[last] + 1;
        int reach = reachOfRowsBefore(state);
        List<Row> rows = new ArrayList<>();
        if (reach < end) {
            forEachRow(new int[last + 1], state, row -> {
                addRow(row, end, rows);
                if (rows.size() == BATCH) {
                    fillRows(rows, state);
                }
            });
        } else {
            // States are often asked for one after another, so go a little further where no other row has to.
            addRow(state, (int) Math.min(reach, (long) end + (last > 0 ? end / 4 : end / 128)), rows);
        }
        fillRows(rows, state);
    }

    /** No move raises a coordinate. */
    @Override
    int skew() {
        return 0;
    }

    private int reachOfRowsBefore(int[] state) {
        int row = rowOf(state, capacity);
        int reach = capacity[last];
        for (int i = 0; i < last; i++) {
            if (state[i] > 0) {
                reach = Math.min(reach, filled[row - strides[i] / capacity[last]]);
            }
        }
        return reach;
    }

    private void addRow(int[] state, int end, List<Row> rows) {
        int row = rowOf(state, capacity);
        if (filled[row] < end) {
            rows.add(new Row(state.clone(), row * capacity[last], filled[row], end));
        }
    }

    /** Fills some rows that are no further out than a state's, and empties their list. */
    private void fillRows(List<Row> rows, int[] corner) {
        int largest = rows.isEmpty() ? 0 : rows.get(0).end;
        for (int coordinate : corner) {
            largest = Math.max(largest, coordinate);
        }
        try {
            if (!rows.isEmpty()) {
                fill(rows, strides, largest);
            }
        } finally {
            rows.forEach(row -> filled[row.base / capacity[last]] = row.reached);
            rows.clear();
        }
    }

    @Override
    void count(int[] low, int[] high, long[] histogram) {
        forEachRow(low, high, row -> {
            int base = rowOf(row, capacity) * capacity[last];
            cells.count(base + low[last], base + high[last] + 1, histogram);
        });
    }

    private void grow(int[] state) {
        int[] larger = capacity.clone();
        boolean roomy = cells.canHold(size(state) * Math.pow(1.6, last + 1.0));
        for (int i = 0; i <= last; i++) {
            larger[i] = state[i] < capacity[i]
                    ? capacity[i]
                    : Math.max(state[i] + 1, capacity[i] + capacity[i] / (roomy ? 2 : 16 * (last + 1)));
        }
        // An odd number of cache lines to a row keeps a column out of one set of the cache.
        larger[last] = roomy && larger[last] > 1024 ? (larger[last] + 63) / 128 * 128 + 64 : larger[last];
        int[] newStrides = new int[last + 3];
        int size = 1;
        for (int i = last; i >= 0; i--) {
            newStrides[i] = size;
            size *= larger[i];
        }
        int[] newFilled = new int[size / larger[last]];
        if (transposed) {
            newStrides[RowFiller.TRANSPOSE_START] = size;
            newStrides[RowFiller.TRANSPOSE_STRIDE] = larger[0];
        }
        Object old = cells.replace(transposed ? 2 * size : size);
        if (capacity[0] > 0) {
            forEachRow(
                    new int[last + 1], Arrays.stream(capacity).map(n -> n - 1).toArray(), row -> {
                        int from = rowOf(row, capacity);
                        int to = rowOf(row, larger);
                        newFilled[to] = filled[from];
                        System.arraycopy(old, from * capacity[last], cells.array(), to * larger[last], filled[from]);
                        for (int y = 0; transposed && y < filled[from]; y++) {
                            cells.set(
                                    newStrides[RowFiller.TRANSPOSE_START]
                                            + y * newStrides[RowFiller.TRANSPOSE_STRIDE]
                                            + to,
                                    cells.get(to * larger[1] + y));
                        }
                    });
        }
        lines.renumber(newStrides, cell -> movedTo(cell, newStrides));
        capacity = larger;
        strides = newStrides;
        filled = newFilled;
    }

    private int movedTo(int cell, int[] newStrides) {
        int moved = 0;
        for (int i = 0; i <= last; i++) {
            moved += cell / strides[i] % capacity[i] * newStrides[i];
        }
        return moved;
    }

    private boolean holds(int[] state) {
        for (int i = 0; i <= last; i++) {
            if (state[i] >= capacity[i]) {
                return false;
            }
        }
        return true;
    }

    private int rowOf(int[] state, int[] sizes) {
        int row = 0;
        for (int i = 0; i < last; i++) {
            row = row * sizes[i] + state[i];
        }
        return row;
    }

    /** Visits the rows of a box in lexicographic order. */
    private void forEachRow(int[] low, int[] high, Consumer<int[]> action) {
        int[] row = low.clone();
        for (int i = 0; i >= 0; ) {
            action.accept(row);
            for (i = last - 1; i >= 0 && row[i] == high[i]; i--) {
                row[i] = low[i];
            }
            if (i >= 0) {
                row[i]++;
            }
        }
    }
}
