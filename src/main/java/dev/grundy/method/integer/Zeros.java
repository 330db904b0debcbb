package dev.grundy.method.integer;

import dev.grundy.backend.MoveLister;
import dev.grundy.method.OutcomeTable;
import org.jspecify.annotations.Nullable;

/** The P-positions of a table that is filled up to a corner. The cell of a state that {@code where} refuses means nothing. */
final class Zeros implements OutcomeTable {
    private final Table table;
    private final int end;
    private final @Nullable MoveLister where;
    private final int[] next;
    private final long[] tested;

    Zeros(Table table, int[] corner, @Nullable MoveLister where) {
        this.table = table;
        this.end = corner[corner.length - 1];
        this.where = where;
        this.next = new int[corner.length];
        this.tested = new long[corner.length];
    }

    @Override
    public boolean isP(int[] state) {
        return table.known(state) == 0 && (where == null || isAdmitted(state, where));
    }

    private boolean isAdmitted(int[] state, MoveLister test) {
        for (int i = 0; i < state.length; i++) {
            tested[i] = state[i];
        }
        return test.admits(tested, tested.length);
    }

    @Override
    public int nextP(int[] state) {
        int last = next.length - 1;
        System.arraycopy(state, 0, next, 0, next.length);
        while (next[last] <= end && !isP(next)) {
            next[last]++;
        }
        return next[last];
    }
}
