package dev.grundy.model.game;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The amounts of a subtraction game. */
public interface TakeSet {
    /** The amounts up to a bound, ascending. */
    default int[] upTo(int bound) {
        IntStream.Builder amounts = IntStream.builder();
        forEachUpTo(bound, amounts);
        return amounts.build().toArray();
    }

    void forEachUpTo(int bound, IntConsumer action);

    /** Whether play from a heap reaches only a small share of the heaps below it. */
    default boolean reachesFew(int heap) {
        return false;
    }

    /**
     * A set that is finite, or lacks only finitely many amounts.
     *
     * @param andFrom every amount from this one on is in the set too, and the others are below it; 0 if it is finite
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Listed(int[] amounts, int andFrom) implements TakeSet {
        @Override
        public void forEachUpTo(int bound, IntConsumer action) {
            Arrays.stream(amounts).filter(amount -> amount <= bound).forEach(action);
            if (andFrom > 0) {
                IntStream.rangeClosed(andFrom, bound).forEach(action);
            }
        }

        /** The ways to take some of each amount are the lattice points of a simplex, and about as many as its volume. */
        @Override
        public boolean reachesFew(int heap) {
            double ways = 1;
            for (int i = 0; i < amounts.length; i++) {
                ways *= 1 + (double) heap / amounts[i] / (i + 1);
            }
            return andFrom == 0 && ways < heap / 16.0;
        }

        public boolean has(BigInteger amount) {
            return (andFrom > 0 && amount.compareTo(BigInteger.valueOf(andFrom)) >= 0)
                    || (amount.bitLength() < Integer.SIZE && Arrays.binarySearch(amounts, amount.intValue()) >= 0);
        }
    }
}
