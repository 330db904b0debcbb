package dev.grundy.method.sieve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The moves of one cone to earlier rows. The P-positions that its base reaches are carried along each step in turn, by
 * a bit for each line. So it must be shown every row, in order.
 */
final class CrossMoves {
    private final Box box;
    private final FoundRows found;
    private final int[] base;
    private final int rowsBack;
    private final Lines[] lines;

    /** The step that stays in the row; 0 if there is none. */
    private final int stepInRow;

    CrossMoves(Cone cone, Box box, FoundRows found) {
        this.box = box;
        this.found = found;
        this.base = cone.base();
        this.rowsBack = box.rowOf(base);
        List<Lines> across = new ArrayList<>();
        int along = 0;
        for (int[] step : cone.steps()) {
            if (Cone.staysInRow(step)) {
                along = step[box.last];
            } else {
                across.add(new Lines(box, step));
            }
        }
        this.lines = across.toArray(new Lines[0]);
        this.stepInRow = along;
    }

    /** Marks the states of a row from which these moves reach a P-position. */
    void mark(int row, int[] state, long[] marks, long[] scratch) {
        for (int i = 0; i < box.last; i++) {
            if (state[i] < base[i]) {
                return;
            }
        }
        long[] reached = stepInRow == 0 ? marks : cleared(scratch);
        if (lines.length == 0) {
            found.addTo(row - rowsBack, base[box.last], box.width, reached, 0);
        } else {
            Lines last = carry(row, state, scratch);
            Bits.addFrom(last.bits, last.start, reached, box.width);
        }
        if (stepInRow > 0) {
            Bits.spread(reached, box.width, stepInRow);
            Bits.addFrom(reached, 0, marks, box.width);
        }
    }

    /** Carries the P-positions along each step that leaves the row. What it leaves in the scratch row is reached. */
    private Lines carry(int row, int[] state, long[] scratch) {
        Lines current = lines[0];
        current.enter(row, state);
        found.addTo(row - rowsBack, base[box.last], box.width, current.bits, current.start);
        for (int i = 1; i < lines.length; i++) {
            Bits.addFrom(current.bits, current.start, cleared(scratch), box.width);
            current = lines[i];
            current.enter(row, state);
            Bits.add(scratch, 0, box.width, current.bits, current.start);
        }
        return current;
    }

    private static long[] cleared(long[] bits) {
        Arrays.fill(bits, 0);
        return bits;
    }
}
