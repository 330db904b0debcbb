package dev.grundy.model.value;

import dev.grundy.engine.Budget;
import dev.grundy.source.Problem;
import java.math.BigInteger;

/** Exact arithmetic. Each operation tries longs first. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Whole add(Whole a, Whole b) {
        if (a instanceof Int x && b instanceof Int y) {
            long sum = x.value() + y.value();
            if (((x.value() ^ sum) & (y.value() ^ sum)) >= 0) {
                return Int.of(sum);
            }
        }
        return Whole.of(a.big().add(b.big()));
    }

    public static Num add(Num a, Num b) {
        if (a instanceof Whole x && b instanceof Whole y) {
            return add(x, y);
        }
        if (a == Num.Infinity.INFINITY || b == Num.Infinity.INFINITY) {
            return Num.Infinity.INFINITY;
        }
        return Num.ratio(
                top(a).multiply(bottom(b)).add(top(b).multiply(bottom(a))),
                bottom(a).multiply(bottom(b)));
    }

    public static Whole subtract(Whole a, Whole b) {
        if (a instanceof Int x && b instanceof Int y) {
            long difference = x.value() - y.value();
            if (((x.value() ^ y.value()) & (x.value() ^ difference)) >= 0) {
                return Int.of(difference);
            }
        }
        return Whole.of(a.big().subtract(b.big()));
    }

    public static Num subtract(Num a, Num b) {
        return a instanceof Whole x && b instanceof Whole y ? subtract(x, y) : add(a, negate(b));
    }

    public static Num negate(Num a) {
        return a instanceof Whole x ? subtract(Int.ZERO, x) : new Num.Fraction(top(a).negate(), bottom(a));
    }

    public static Whole multiply(Whole a, Whole b) {
        if (a instanceof Int x && b instanceof Int y) {
            long product = x.value() * y.value();
            if (Math.multiplyHigh(x.value(), y.value()) == product >> 63) {
                return Int.of(product);
            }
        }
        Limits.requireBits(a.big().bitLength() + b.big().bitLength() - 1);
        return Whole.of(a.big().multiply(b.big()));
    }

    public static Num multiply(Num a, Num b) {
        return a instanceof Whole x && b instanceof Whole y
                ? multiply(x, y)
                : Num.ratio(top(a).multiply(top(b)), bottom(a).multiply(bottom(b)));
    }

    public static Num divide(Num a, Num b) {
        requireDivisor(b);
        if (a instanceof Int x && b instanceof Int y && y.value() > 0 && x.value() % y.value() == 0) {
            return Int.of(x.value() / y.value());
        }
        return Num.ratio(top(a).multiply(bottom(b)), bottom(a).multiply(top(b)));
    }

    public static Whole floorDivide(Num a, Num b) {
        requireDivisor(b);
        if (a instanceof Int x && b instanceof Int y && y.value() != -1) {
            return Int.of(Math.floorDiv(x.value(), y.value()));
        }
        return floorOf(top(a).multiply(bottom(b)), bottom(a).multiply(top(b)));
    }

    /** The remainder, which takes the divisor's sign. */
    public static Num mod(Num a, Num b) {
        requireDivisor(b);
        return a instanceof Int x && b instanceof Int y
                ? Int.of(Math.floorMod(x.value(), y.value()))
                : subtract(a, multiply(b, floorDivide(a, b)));
    }

    public static Num power(Num base, Num exponent) {
        if (!(exponent instanceof Whole whole)) {
            throw Problem.error("an exponent must be a whole number, but this is " + Spelling.brief(exponent))
                    .help("for a square root, rounded down, write `isqrt(n)`");
        }
        if (whole.signum() < 0) {
            return divide(Int.ONE, power(base, negate(whole)));
        }
        BigInteger top = power(top(base), whole.big());
        return base instanceof Whole ? Whole.of(top) : Num.ratio(top, power(bottom(base), whole.big()));
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
        if (base.abs().bitLength() <= 1) {
            return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
        }
        Limits.requireBits((base.abs().bitLength() - 1) * exponent.doubleValue());
        return base.pow(exponent.intValueExact());
    }

    public static Whole xor(Whole a, Whole b) {
        return a instanceof Int x && b instanceof Int y
                ? Int.of(x.value() ^ y.value())
                : Whole.of(a.big().xor(b.big()));
    }

    public static Whole floor(Num a) {
        return a instanceof Whole whole ? whole : floorOf(top(a), bottom(a));
    }

    public static Whole ceil(Num a) {
        return a instanceof Whole whole ? whole : add(floor(a), Int.ONE);
    }

    /** -1, 0 or 1. */
    public static int compare(Num a, Num b) {
        if (a instanceof Int x && b instanceof Int y) {
            return Long.compare(x.value(), y.value());
        }
        if (a == Num.Infinity.INFINITY || b == Num.Infinity.INFINITY) {
            return Boolean.compare(a == Num.Infinity.INFINITY, b == Num.Infinity.INFINITY);
        }
        if (a instanceof Whole x && b instanceof Whole y) {
            return x.big().compareTo(y.big());
        }
        Budget.current().tick((top(a).bitLength() + top(b).bitLength()) / Long.SIZE);
        return top(a).multiply(bottom(b)).compareTo(top(b).multiply(bottom(a)));
    }

    public static Whole min(Whole a, Whole b) {
        return compare(a, b) <= 0 ? a : b;
    }

    private static Whole floorOf(BigInteger top, BigInteger bottom) {
        Budget.current().tick(top.bitLength() / Long.SIZE);
        BigInteger[] division = top.divideAndRemainder(bottom);
        boolean roundedUp = division[1].signum() * bottom.signum() < 0;
        return Whole.of(roundedUp ? division[0].subtract(BigInteger.ONE) : division[0]);
    }

    private static void requireDivisor(Num divisor) {
        if (divisor instanceof Int n && n.value() == 0) {
            throw Problem.error("division by zero").help("guard it with a condition, such as `if n > 0`");
        }
    }

    private static BigInteger top(Num a) {
        if (a == Num.Infinity.INFINITY) {
            throw Problem.error("`infinity` can only be compared and added to")
                    .help("test for it first: `if x == infinity then ... else ...`");
        }
        return a instanceof Num.Fraction fraction ? fraction.numerator() : ((Whole) a).big();
    }

    private static BigInteger bottom(Num a) {
        return a instanceof Num.Fraction fraction ? fraction.denominator() : BigInteger.ONE;
    }
}
