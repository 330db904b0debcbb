package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An operation on integers of any size, with its meaning, the condition under which it fails, and the bounds of its
 * result. A truth value is 0 or 1. A new operation does not compile until these switches and each back end know it.
 * Analyses and optimisations may have a default, which assumes nothing.
 */
public enum Op {
    ADD,
    SUBTRACT,
    MULTIPLY,
    FLOOR_DIVIDE,
    /** Has the divisor's sign. */
    MOD,
    EXACT_DIVIDE,
    MIN,
    MAX,
    POWER,
    XOR,
    BIT_AND,
    BIT_OR,
    GCD,
    /** Of one operand, as are the next three. */
    ISQRT,
    POPCOUNT,
    BIT_LENGTH,
    IS_PRIME,
    EQUAL,
    AT_MOST,
    NOT,
    AND,
    OR,
    /** A condition, and the two operands of which it picks one. */
    IF,
    /** The length of a state that is a list; it has no operand. */
    LENGTH,
    /** The item of such a state at an index. */
    ITEM;

    /** The result, from the operands that it asks for. Where the operation fails, it means nothing. */
    public BigInteger exact(IntFunction<BigInteger> operand) {
        if (this == LENGTH) {
            throw noState();
        }
        BigInteger a = operand.apply(0);
        return switch (this) {
            case ADD -> a.add(operand.apply(1));
            case SUBTRACT -> a.subtract(operand.apply(1));
            case MULTIPLY -> a.multiply(operand.apply(1));
            case FLOOR_DIVIDE, EXACT_DIVIDE -> quotient(a, operand.apply(1));
            case MOD -> remainder(a, operand.apply(1));
            case MIN -> a.min(operand.apply(1));
            case MAX -> a.max(operand.apply(1));
            case POWER -> a.pow(operand.apply(1).abs().intValueExact());
            case XOR -> a.xor(operand.apply(1));
            case BIT_AND -> a.and(operand.apply(1));
            case BIT_OR -> a.or(operand.apply(1));
            case GCD -> a.gcd(operand.apply(1));
            case ISQRT -> a.abs().sqrt();
            case POPCOUNT -> BigInteger.valueOf(a.bitCount());
            case BIT_LENGTH -> BigInteger.valueOf(a.bitLength());
            case IS_PRIME -> truth(a.signum() > 0 && a.isProbablePrime(100));
            case EQUAL -> truth(a.equals(operand.apply(1)));
            case AT_MOST -> truth(a.compareTo(operand.apply(1)) <= 0);
            case NOT -> truth(a.signum() == 0);
            case AND -> truth(a.signum() != 0 && operand.apply(1).signum() != 0);
            case OR -> truth(a.signum() != 0 || operand.apply(1).signum() != 0);
            case IF -> operand.apply(a.signum() != 0 ? 1 : 2);
            case LENGTH, ITEM -> throw noState();
        };
    }

    /** The condition under which it fails, given that no operand does. */
    public Term failure(List<Term> operands) {
        Term a = operands.isEmpty() ? Terms.ZERO : operands.get(0);
        Term b = operands.size() < 2 ? Terms.ZERO : operands.get(1);
        return switch (this) {
            case ADD, SUBTRACT, MULTIPLY, MIN, MAX, BIT_AND, BIT_OR, GCD, IS_PRIME -> Terms.FALSE;
            case EQUAL, AT_MOST, NOT, AND, OR, IF, LENGTH -> Terms.FALSE;
            case FLOOR_DIVIDE, MOD -> isZero(b);
            case EXACT_DIVIDE -> Terms.or(isZero(b), Terms.not(isZero(Terms.apply(MOD, a, b))));
            // Left unfolded, since even a fixed power may pass the limit on numbers.
            case POWER -> Terms.not(Terms.apply(AT_MOST, Terms.ZERO, b));
            case XOR -> Terms.or(isNegative(a), isNegative(b));
            case ISQRT, POPCOUNT, BIT_LENGTH -> isNegative(a);
            case ITEM -> Terms.or(isNegative(a), Terms.atMost(Terms.apply(LENGTH), a));
        };
    }

    /** The condition under which an operand is evaluated at all. */
    public Term evaluates(int index, List<Term> operands) {
        return switch (this) {
            case AND -> index == 0 ? Terms.TRUE : operands.get(0);
            case OR -> index == 0 ? Terms.TRUE : Terms.not(operands.get(0));
            case IF -> index == 0 ? Terms.TRUE : index == 1 ? operands.get(0) : Terms.not(operands.get(0));
            case ADD, SUBTRACT, MULTIPLY, FLOOR_DIVIDE, MOD, EXACT_DIVIDE, MIN, MAX, POWER, XOR, BIT_AND -> Terms.TRUE;
            case BIT_OR, GCD, ISQRT, POPCOUNT, BIT_LENGTH, IS_PRIME, EQUAL, AT_MOST, NOT, LENGTH, ITEM -> Terms.TRUE;
        };
    }

    /** The bounds of the result; null if it might pass a long. */
    public @Nullable Interval bounds(List<Interval> operands) {
        Interval a = operands.isEmpty() ? Interval.LONG : operands.get(0);
        Interval b = operands.size() < 2 ? Interval.LONG : operands.get(1);
        return switch (this) {
            case ADD -> Interval.corners(a, b, BigInteger::add);
            case SUBTRACT -> Interval.corners(a, b, BigInteger::subtract);
            case MULTIPLY -> Interval.corners(a, b, BigInteger::multiply);
            case FLOOR_DIVIDE, EXACT_DIVIDE ->
                b.low() > 0
                        ? Interval.corners(a, b, Op::quotient)
                        : Interval.corners(a, new Interval(-1, 1), BigInteger::multiply);
            case MOD -> new Interval(b.low() < 0 ? b.low() + 1 : 0, b.high() > 0 ? b.high() - 1 : 0);
            case MIN -> new Interval(Math.min(a.low(), b.low()), Math.min(a.high(), b.high()));
            case MAX -> new Interval(Math.max(a.low(), b.low()), Math.max(a.high(), b.high()));
            case XOR -> Interval.bits(a, b);
            case BIT_AND, BIT_OR -> a.low() >= 0 && b.low() >= 0 ? Interval.bits(a, b) : Interval.LONG;
            case ISQRT -> new Interval(0, (long) Math.sqrt((double) Math.max(0, a.high())) + 1);
            case POPCOUNT, BIT_LENGTH -> new Interval(0, Long.SIZE);
            case IS_PRIME, EQUAL, AT_MOST, NOT, AND, OR -> Interval.TRUTH;
            case IF -> b.join(operands.get(2));
            case LENGTH -> new Interval(0, IntegerRules.LONGEST_STATE);
            case ITEM, GCD -> new Interval(0, Long.MAX_VALUE);
            case POWER -> null;
        };
    }

    private static BigInteger quotient(BigInteger a, BigInteger b) {
        if (b.signum() == 0) {
            return BigInteger.ZERO;
        }
        BigInteger[] division = a.divideAndRemainder(b);
        return division[1].signum() * b.signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
    }

    private static BigInteger remainder(BigInteger a, BigInteger b) {
        return a.subtract(b.multiply(quotient(a, b)));
    }

    private static BigInteger truth(boolean holds) {
        return holds ? BigInteger.ONE : BigInteger.ZERO;
    }

    private static Term isZero(Term term) {
        if (term instanceof Term.Constant) {
            return term.equals(Terms.ZERO) ? Terms.TRUE : Terms.FALSE;
        }
        return Terms.equal(term, Terms.ZERO);
    }

    private static Term isNegative(Term term) {
        return Terms.less(term, Terms.ZERO);
    }

    private static GaveUp noState() {
        return new GaveUp("its states are not integers");
    }
}
