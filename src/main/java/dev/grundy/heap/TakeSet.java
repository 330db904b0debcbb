package dev.grundy.heap;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The amounts of a subtraction game. */
public interface TakeSet {
    /** The amounts up to a bound, ascending. */
    int[] upTo(int bound);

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

        public boolean has(BigInteger amount) {
            return (andFrom > 0 && amount.compareTo(BigInteger.valueOf(andFrom)) >= 0)
                    || (amount.bitLength() < Integer.SIZE && Arrays.binarySearch(amounts, amount.intValue()) >= 0);
        }
    }
}
