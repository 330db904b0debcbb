package dev.grundy.method.runs;

import com.carrotsearch.hppc.LongArrayList;
import dev.grundy.engine.Budget;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The values of a subtraction game, as pieces in each of which the value rises by 1 every L heaps, L being the least
 * amount. The options of a heap are a window for each run of amounts, and the part of a piece in a window has an
 * interval of values. So the mex changes only when an end of a window reaches a step, and many steps can be skipped:
 * while no end enters another piece, and no value at an end comes near a fixed one, each does what the last did.
 */
final class Staircases {
    /** No amount is larger than this, and no heap is reached that is twice as large. */
    static final long LARGEST = 1L << 60;

    /** From its start up to the next piece's, the value of heap n is (n - origin) / L, rounded down. */
    private record Piece(long start, long origin) {}

    private final List<Run> amounts;
    private final long least;
    private final long greatest;
    private final Budget budget;
    private final List<Piece> pieces = new ArrayList<>();

    /** The heaps below this have their values. */
    private long known;

    private long work;

    /** The piece whose past each new piece's is compared with, by Brent's method; 0 if none yet. */
    private int marked;

    /** If it is not 0, the values repeat with this period, from one largest amount before the marked piece. */
    private long period;

    /** The runs of amounts are ascending, and there is at least one. */
    Staircases(List<Run> amounts, Convention convention, Budget budget) {
        this.amounts = amounts;
        this.least = amounts.get(0).low();
        this.greatest = amounts.get(amounts.size() - 1).high();
        this.budget = budget;
        pieces.add(new Piece(0, -convention.sinkValue() * least));
        known = least;
    }

    /** A heap whose options have the same values, amount for amount; -1 if none is known after so much work in all. */
    long standIn(BigInteger heap, long patience) {
        long wanted = heap.min(BigInteger.valueOf(LARGEST)).longValue();
        while (period == 0 && known <= wanted && work < patience) {
            advance();
        }
        if (heap.compareTo(BigInteger.valueOf(known)) < 0) {
            return heap.longValue();
        }
        BigInteger start = BigInteger.valueOf(pieces.get(marked).start);
        return period == 0
                ? -1
                : heap.subtract(start)
                        .mod(BigInteger.valueOf(period))
                        .add(start)
                        .longValue();
    }

    /** The value of a heap that {@link #standIn} gave. */
    long value(long heap) {
        return valueIn(indexOf(heap), heap);
    }

    /** The amounts that leave a value from a heap that {@link #standIn} gave, ascending. */
    List<Run> amountsTo(long heap, long value) {
        List<Run> found = new ArrayList<>();
        for (Run run : amounts) {
            long low = Math.max(0, heap - run.high());
            long high = heap - run.low();
            for (int i = high < 0 ? -1 : indexOf(high); i >= 0 && endOf(i) > low; i--) {
                long from = Math.max(low, pieces.get(i).start);
                long to = Math.min(high, endOf(i) - 1);
                if (valueIn(i, from) <= value && value <= valueIn(i, to)) {
                    long step = pieces.get(i).origin + value * least;
                    found.add(new Run(heap - Math.min(to, step + least - 1), heap - Math.max(from, step)));
                }
            }
        }
        return found;
    }

    private void advance() {
        Options options = new Options(known);
        long mex = options.mex();
        int last = pieces.size() - 1;
        if (valueIn(last, known) != mex) {
            pieces.add(new Piece(known, known - mex * least));
            lookForPeriod(++last);
        }
        long steps = known - pieces.get(last).start >= 2 * least ? options.stepsAlike() : 0;
        known += steps > 0 ? steps * least : Math.min(options.unchanged, leftOfStep(last, known));
    }

    /** What follows a heap depends only on the values that it can reach. */
    private void lookForPeriod(int index) {
        long shift = pieces.get(index).start - pieces.get(marked).start;
        long reach = pieces.get(marked).start - greatest;
        for (int back = 1; back <= marked; back++, work++) {
            Piece earlier = pieces.get(marked - back);
            Piece later = pieces.get(index - back);
            boolean isLast = earlier.start <= reach && later.start - shift <= reach;
            if (later.origin - earlier.origin != shift || !(isLast || later.start - earlier.start == shift)) {
                break;
            } else if (isLast) {
                period = shift;
                return;
            }
        }
        marked = index >= 2 * marked && pieces.get(index).start >= greatest ? index : marked;
    }

    /** The values of a heap's options. */
    private final class Options {
        /** The values of the pieces that lie wholly in a window, and of those that are cut by an end. */
        private final List<Run> whole = new ArrayList<>();

        private final List<Run> cut = new ArrayList<>();

        /** The values at the ends of the cut pieces that rise as the heap grows, and those that stay. */
        private final LongArrayList rising = new LongArrayList();

        private final LongArrayList fixed = LongArrayList.from(-1);

        /** For so many heaps, the values stay the same. */
        long unchanged = least;

        /** For so many more heaps each end stays in its piece; 0 if one has been in its own for less than two steps. */
        private long calm;

        Options(long heap) {
            calm = 2 * LARGEST - heap;
            for (Run run : amounts) {
                follow(heap - run.high());
                follow(heap - run.low());
                addWindow(heap - run.high(), heap - run.low());
            }
            work += whole.size() + cut.size() + amounts.size();
            budget.tick(whole.size());
            List<Run> merged = Run.merged(whole);
            merged.forEach(values -> fixed.add(values.low(), values.high()));
            cut.addAll(merged);
        }

        private void follow(long end) {
            int index = end < 0 ? -1 : indexOf(end);
            long room = (index < 0 ? 0 : endOf(index)) - end;
            unchanged = Math.min(unchanged, index < 0 ? room : Math.min(room, leftOfStep(index, end)));
            calm = index >= 0 && end - pieces.get(index).start < 2 * least ? 0 : Math.min(calm, room - 1);
        }

        private void addWindow(long low, long high) {
            for (int i = high < 0 ? -1 : indexOf(high); i >= 0 && endOf(i) > low; i--) {
                boolean isCutBelow = low >= pieces.get(i).start;
                boolean isCutAbove = high < endOf(i);
                Run values = new Run(
                        valueIn(i, isCutBelow ? low : pieces.get(i).start),
                        valueIn(i, isCutAbove ? high : endOf(i) - 1));
                if (isCutBelow || isCutAbove) {
                    cut.add(values);
                    (isCutBelow ? rising : fixed).add(values.low());
                    (isCutAbove ? rising : fixed).add(values.high());
                } else {
                    whole.add(values);
                }
            }
        }

        long mex() {
            Run lowest = Run.merged(cut).get(0);
            return lowest.low() > 0 ? 0 : lowest.high() + 1;
        }

        /** For how many more steps the intervals lie to each other as they have for the last two. */
        long stepsAlike() {
            long steps = calm / least;
            for (int i = 0; i < rising.size() && steps > 0; i++) {
                for (int j = 0; j < fixed.size(); j++) {
                    long gap = fixed.get(j) - rising.get(i);
                    steps = gap < -4 ? steps : Math.min(steps, gap - 3);
                }
            }
            return steps;
        }
    }

    private long valueIn(int index, long heap) {
        return (heap - pieces.get(index).origin) / least;
    }

    /** How many heaps of a piece, from one on, have its value if the piece goes on. */
    private long leftOfStep(int index, long heap) {
        return least - (heap - pieces.get(index).origin) % least;
    }

    private long endOf(int index) {
        return index + 1 < pieces.size() ? pieces.get(index + 1).start : 4 * LARGEST;
    }

    private int indexOf(long heap) {
        int found = Collections.binarySearch(pieces, new Piece(heap, 0), Comparator.comparingLong(Piece::start));
        return found >= 0 ? found : ~found - 1;
    }
}
