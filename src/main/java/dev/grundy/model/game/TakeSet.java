package dev.grundy.model.game;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The amounts of a subtraction game. */
public interface TakeSet {
    /** The amounts up to a bound, ascending. */
    int[] upTo(int bound);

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
        public int[] upTo(int bound) {
            return IntStream.concat(
                            Arrays.stream(amounts).filter(amount -> amount <= bound),
                            andFrom == 0 ? IntStream.empty() : IntStream.rangeClosed(andFrom, bound))
                    .toArray();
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
