package dev.grundy.method.integer;

import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.jvm.bytecode.ListerCompiler;
import dev.grundy.method.heap.HeapSequence;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table for rules that take amounts from a fixed set. The rules list the set, and are not run for each heap. */
final class SubtractionTable implements Table {
    private static final int LARGEST_FINITE = 1 << 20;

    /** Each gap in a set costs a step for each heap, where windows along rays may cost none. */
    private static final int MOST_GAPS = 1 << 12;

    private final HeapSequence values;

    /** Makes the table from the rules that {@link Subtraction#amounts} gives. */
    SubtractionTable(IntegerRules amountRules, Budget budget) {
        MoveLister rules = ListerCompiler.compile(amountRules, budget);
        this.values = HeapSequence.of(heap -> amounts(rules, heap, heap), false, budget);
    }

    /** The set that a game's rules take from, if it is finite, and small enough to look for a period. */
    static @Nullable TakeSet finiteSet(IntegerRules rules, Budget budget) {
        IntegerRules all = Subtraction.allAmounts(rules);
        try {
            int[] amounts = all == null ? null : amounts(ListerCompiler.compile(all, budget), 0, LARGEST_FINITE);
            return amounts == null || gaps(amounts) > MOST_GAPS ? null : new TakeSet.Listed(amounts, 0);
        } catch (GaveUp | ArithmeticException notSuch) {
            return null;
        }
    }

    private static long gaps(int[] amounts) {
        return IntStream.range(1, amounts.length)
                .filter(i -> amounts[i] > amounts[i - 1] + 1)
                .count();
    }

    private static int[] amounts(MoveLister rules, int heap, int largest) {
        BitSet amounts = new BitSet();
        rules.list(new long[] {heap}, 1, new MoveLister.MoveSink() {
            @Override
            public void option(int length) {
                if (target[0] > largest) {
                    throw GaveUp.failed();
                }
                amounts.set((int) target[0]);
            }
        });
        return amounts.stream().toArray();
    }

    @Override
    public int known(int[] state) {
        return state[0] < values.size() ? values.value(state[0]) : -1;
    }

    @Override
    public double size(int[] state) {
        return state[0] + 1.0;
    }

    @Override
    public boolean hasRoomFor(int[] state) {
        return state[0] < HeapSequence.MOST_HEAPS
                && size(state) * Integer.BYTES < Runtime.getRuntime().maxMemory() / 4.0;
    }

    @Override
    public void fillTo(int[] state) {
        values.value(state[0]);
    }

    /** The set is listed further than the table is filled, and may turn out not to be fixed. */
    @Override
    public boolean isUnsuited(RuntimeException failure) {
        return true;
    }

    @Override
    public long[] histogram(int[] low, int[] high) {
        return values.histogram(low[0], high[0], 1);
    }

    @Override
    public String method() {
        return "as a subtraction game, in a table";
    }
}
