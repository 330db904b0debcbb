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
    private static final Interval TRUTH = new Interval(0, 1);

    public boolean fitsInt() {
        return low > Integer.MIN_VALUE / 2 && high < Integer.MAX_VALUE / 2;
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
            return LONG;
        }
        List<Interval> operands =
                apply.operands().stream().map(operand -> of(operand, variables)).toList();
        return Objects.requireNonNullElse(of(apply.op(), operands), LONG);
    }

    /** The bounds of an operation's result; null if it might pass a long. */
    public static @Nullable Interval of(Op op, List<Interval> operands) {
        Interval a = operands.isEmpty() ? LONG : operands.get(0);
        Interval b = operands.size() < 2 ? LONG : operands.get(1);
        return switch (op) {
            case ADD -> corners(a, b, BigInteger::add);
            case SUBTRACT -> corners(a, b, BigInteger::subtract);
            case MULTIPLY -> corners(a, b, BigInteger::multiply);
            case FLOOR_DIVIDE, EXACT_DIVIDE ->
                b.low > 0
                        ? corners(a, b, (x, y) -> x.subtract(x.mod(y)).divide(y))
                        : corners(a, new Interval(-1, 1), BigInteger::multiply);
            case MOD -> new Interval(b.low < 0 ? b.low + 1 : 0, b.high > 0 ? b.high - 1 : 0);
            case MIN -> new Interval(Math.min(a.low, b.low), Math.min(a.high, b.high));
            case MAX -> new Interval(Math.max(a.low, b.low), Math.max(a.high, b.high));
            case XOR -> bits(a, b);
            case BIT_AND, BIT_OR -> a.low >= 0 && b.low >= 0 ? bits(a, b) : LONG;
            case ISQRT -> new Interval(0, (long) Math.sqrt((double) Math.max(0, a.high)) + 1);
            case POPCOUNT, BIT_LENGTH -> new Interval(0, Long.SIZE);
            case IS_PRIME, EQUAL, AT_MOST, NOT, AND, OR -> TRUTH;
            case IF -> b.join(operands.get(2));
            case LENGTH -> new Interval(0, IntegerRules.LONGEST_STATE);
            case ITEM, GCD -> new Interval(0, Long.MAX_VALUE);
            case POWER -> null;
        };
    }

    private static Interval bits(Interval a, Interval b) {
        return new Interval(0, -1L >>> Long.numberOfLeadingZeros(Math.max(1, Math.max(a.high, b.high))));
    }

    private static @Nullable Interval corners(Interval a, Interval b, BinaryOperator<BigInteger> op) {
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
