package dev.grundy.model.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An integer that fits a long.
 *
 * @param isEmptySum whether it is {@link #EMPTY_SUM}, which equality ignores
 */
public record Int(long value, boolean isEmptySum) implements Whole {
    private static final Int[] SMALL = new Int[1 << 12];

    static {
        for (int i = 0; i < SMALL.length; i++) {
            SMALL[i] = new Int(i, false);
        }
    }

    public static final Int ZERO = of(0);
    public static final Int ONE = of(1);

    /** The {@code sum} of nothing: equal to 0, but it also serves as the empty sum of positions. */
    public static final Int EMPTY_SUM = new Int(0, true);

    public static Int of(long value) {
        return value >= 0 && value < SMALL.length ? SMALL[(int) value] : new Int(value, false);
    }

    public static boolean isEmptySum(Value value) {
        return value instanceof Int n && n.isEmptySum;
    }

    @Override
    public BigInteger big() {
        return BigInteger.valueOf(value);
    }

    @Override
    public int signum() {
        return Long.signum(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Int that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }
}
