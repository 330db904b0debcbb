package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The functions that read or make the digits of a number, in a base or in Fibonacci numbers. */
public enum DigitFunction implements IntegerFunction {
    /** The Fibonacci number at an index, with 0 at 0 and 1 at 1. */
    FIB("fib(%s)"),
    /** How many times the second argument, which is at least 2, divides the first, which is not 0. */
    VALUATION("valuation(%s)"),
    /** Of the Zeckendorf representation of a positive number, as is the next. */
    LEAST_SUMMAND("min(zeckendorf(%s))"),
    GREATEST_SUMMAND("max(zeckendorf(%s))"),
    /** How many summands the Zeckendorf representation of a natural number has. */
    SUMMANDS("len(zeckendorf(%s))");

    private static final int LARGEST_INDEX = 1 << 16;

    private final String spelling;

    DigitFunction(String spelling) {
        this.spelling = spelling;
    }

    @Override
    public Term failure(List<Term> arguments) {
        Term n = arguments.get(0);
        return switch (this) {
            case FIB, SUMMANDS -> Terms.less(n, Terms.ZERO);
            case LEAST_SUMMAND, GREATEST_SUMMAND -> Terms.less(n, Terms.ONE);
            case VALUATION -> Terms.or(Terms.less(arguments.get(1), Terms.of(2)), Terms.equal(n, Terms.ZERO));
        };
    }

    @Override
    public BigInteger at(List<BigInteger> arguments) {
        BigInteger n = arguments.get(0);
        return switch (this) {
            case FIB -> fib(n);
            case VALUATION -> BigInteger.valueOf(valuation(n, arguments.get(1)));
            case LEAST_SUMMAND -> zeckendorf(n).stream().reduce(BigInteger::min).orElse(BigInteger.ZERO);
            case GREATEST_SUMMAND -> zeckendorf(n).stream().findFirst().orElse(BigInteger.ZERO);
            case SUMMANDS -> BigInteger.valueOf(zeckendorf(n).size());
        };
    }

    @Override
    public String spell(List<String> arguments) {
        return spelling.replace(
                "%s",
                String.join(", ", arguments.stream().map(IntegerFunction::bare).toList()));
    }

    /** The Fibonacci numbers, no two of them neighbours, whose sum is a natural number: the greatest first. */
    public static List<BigInteger> zeckendorf(BigInteger n) {
        BigInteger low = BigInteger.ONE;
        BigInteger high = BigInteger.TWO;
        while (high.compareTo(n) <= 0) {
            high = high.add(low);
            low = high.subtract(low);
        }
        List<BigInteger> summands = new ArrayList<>();
        for (BigInteger rest = n; rest.signum() > 0; ) {
            if (low.compareTo(rest) <= 0) {
                summands.add(low);
                rest = rest.subtract(low);
            }
            low = high.subtract(low);
            high = high.subtract(low);
        }
        return summands;
    }

    /** How many times a base divides a number; 0 where that has no meaning. */
    public static int valuation(BigInteger n, BigInteger base) {
        if (n.signum() == 0 || base.compareTo(BigInteger.TWO) < 0 || n.mod(base).signum() != 0) {
            return 0;
        }
        int even = 2 * valuation(n, base.pow(2));
        return n.divide(base.pow(even)).mod(base).signum() == 0 ? even + 1 : even;
    }

    private static BigInteger fib(BigInteger index) {
        if (index.compareTo(BigInteger.valueOf(LARGEST_INDEX)) > 0) {
            throw GaveUp.failed();
        }
        BigInteger current = BigInteger.ZERO;
        BigInteger next = BigInteger.ONE;
        for (int i = index.max(BigInteger.ZERO).intValueExact(); i > 0; i--) {
            next = next.add(current);
            current = next.subtract(current);
        }
        return current;
    }
}
