package dev.grundy.method.heap;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists the amounts of rules that take from a fixed set, by running the rules that {@link Subtraction} makes of them. */
public final class AmountLister implements TakeSet {
    private static final int LARGEST_FINITE = 1 << 20;

    /** Each gap in a set costs a step for each heap, where windows along rays may cost none. */
    private static final int MOST_GAPS = 1 << 12;

    private final MoveLister rules;

    public AmountLister(IntegerRules amountRules, BackEnd backEnd, Budget budget) {
        this.rules = backEnd.lister(amountRules, budget);
    }

    /** The set that a game's rules take from, if it is finite, and small enough to look for a period. */
    public static @Nullable TakeSet finiteSet(IntegerRules rules, BackEnd backEnd, Budget budget) {
        IntegerRules all = Subtraction.allAmounts(rules);
        try {
            int[] amounts = all == null ? null : new AmountLister(all, backEnd, budget).amounts(0, LARGEST_FINITE);
            return amounts == null || gaps(amounts) > MOST_GAPS ? null : new TakeSet.Listed(amounts, 0);
        } catch (GaveUp | ArithmeticException notSuch) {
            return null;
        }
    }

    @Override
    public void forEachUpTo(int heap, IntConsumer action) {
        Arrays.stream(amounts(heap, heap)).forEach(action);
    }

    private static long gaps(int[] amounts) {
        return IntStream.range(1, amounts.length)
                .filter(i -> amounts[i] > amounts[i - 1] + 1)
                .count();
    }

    private int[] amounts(int heap, int largest) {
        BitSet amounts = new BitSet();
        rules.list(new long[] {heap}, 1, new MoveLister.MoveSink() {
            @Override
            public void option(int length) {
                if (target[0] <= 0 || target[0] > largest || target[1] != 0) {
                    throw GaveUp.failed();
                }
                amounts.set((int) target[0]);
            }
        });
        return amounts.stream().toArray();
    }
}
