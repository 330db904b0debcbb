package dev.grundy.model.value;

import dev.grundy.engine.Budget;
import java.math.BigInteger;

/** An integer of any size. */
public sealed interface Whole extends Num permits Int, Whole.Big {
    /** An integer that does not fit a long. */
    record Big(BigInteger big) implements Whole {
        @Override
        public int signum() {
            return big.signum();
        }
    }

    static Whole of(BigInteger value) {
        if (value.bitLength() < Long.SIZE) {
            return Int.of(value.longValue());
        }
        Limits.requireBits(value.bitLength());
        if (value.bitLength() > 1024) {
            Budget.current().tick(value.bitLength() / Long.SIZE);
        }
        return new Big(value);
    }

    BigInteger big();

    int signum();
}
