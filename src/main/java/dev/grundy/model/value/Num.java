package dev.grundy.model.value;

import java.math.BigInteger;

/** An exact number. Each number has one representation. */
public sealed interface Num extends Value permits Whole, Num.Fraction, Surd, Num.Infinity {
    /** In lowest terms, with a denominator above 1. */
    record Fraction(BigInteger numerator, BigInteger denominator) implements Num {}

    /** The largest number. */
    enum Infinity implements Num {
        INFINITY
    }

    static Num ratio(BigInteger numerator, BigInteger denominator) {
        if (denominator.equals(BigInteger.ONE)) {
            return Whole.of(numerator);
        }
        BigInteger common = Gcd.of(numerator, denominator).multiply(BigInteger.valueOf(denominator.signum()));
        BigInteger bottom = denominator.divide(common);
        Limits.requireBits(Math.max(numerator.bitLength(), bottom.bitLength()));
        return bottom.equals(BigInteger.ONE)
                ? Whole.of(numerator.divide(common))
                : new Fraction(numerator.divide(common), bottom);
    }
}
