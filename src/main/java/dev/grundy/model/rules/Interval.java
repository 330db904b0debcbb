package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The values that a term can take where it does not fail. What would pass a long counts as failing. */
public record Interval(long low, long high) {
    public static final Interval LONG = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Interval TRUTH = new Interval(0, 1);

    public static Interval of(long number) {
        return new Interval(number, number);
    }

    public boolean fitsInt() {
        return low > Integer.MIN_VALUE / 2 && high < Integer.MAX_VALUE / 2;
    }

    public boolean has(long number) {
        return low <= number && number <= high;
    }

    /** Whether it leaves out some long. */
    boolean isBounded() {
        return low > Long.MIN_VALUE || high < Long.MAX_VALUE;
    }

    public Interval join(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** The bounds of a term, given that whatever would pass a long fails instead. */
    public static Interval of(Term term, Map<Term.Variable, Interval> variables) {
        if (term instanceof Term.Constant constant) {
            BigInteger value = constant.value();
            return value.bitLength() < Long.SIZE ? new Interval(value.longValue(), value.longValue()) : LONG;
        }
        if (term instanceof Term.Variable variable) {
            return variables.getOrDefault(variable, LONG);
        }
        if (term instanceof Term.Lookup lookup && !lookup.table().isEmpty()) {
            return new Interval(Collections.min(lookup.table()), Collections.max(lookup.table()));
        }
        if (!(term instanceof Term.Apply apply)) {
            return term instanceof Term.External external ? external.range() : LONG;
        }
        List<Interval> operands =
                apply.operands().stream().map(operand -> of(operand, variables)).toList();
        return Objects.requireNonNullElse(apply.op().bounds(operands), LONG);
    }

    static Interval bits(Interval a, Interval b) {
        return new Interval(0, -1L >>> Long.numberOfLeadingZeros(Math.max(1, Math.max(a.high, b.high))));
    }

    /** The bounds of an operation that is monotone in each operand; null if they pass a long. */
    static @Nullable Interval corners(Interval a, Interval b, BinaryOperator<BigInteger> op) {
        List<BigInteger> results = new ArrayList<>();
        for (long x : new long[] {a.low, a.high}) {
            for (long y : new long[] {b.low, b.high}) {
                results.add(op.apply(BigInteger.valueOf(x), BigInteger.valueOf(y)));
            }
        }
        return results.stream().allMatch(result -> result.bitLength() < Long.SIZE)
                ? new Interval(
                        Collections.min(results).longValue(),
                        Collections.max(results).longValue())
                : null;
    }
}
