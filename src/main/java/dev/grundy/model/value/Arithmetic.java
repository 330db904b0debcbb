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
        if (a instanceof Surd || b instanceof Surd) {
            return Surd.add(a, b);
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
        if (a instanceof Whole x) {
            return subtract(Int.ZERO, x);
        }
        return a instanceof Surd surd ? surd.negate() : new Num.Fraction(top(a).negate(), bottom(a));
    }

    public static Num abs(Num a) {
        return compare(a, Int.ZERO) < 0 ? negate(a) : a;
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
        if (a instanceof Whole x && b instanceof Whole y) {
            return multiply(x, y);
        }
        return a instanceof Surd || b instanceof Surd
                ? Surd.multiply(a, b)
                : Num.ratio(top(a).multiply(top(b)), bottom(a).multiply(bottom(b)));
    }

    public static Num divide(Num a, Num b) {
        requireDivisor(b);
        if (a instanceof Int x && b instanceof Int y && y.value() > 0 && x.value() % y.value() == 0) {
            return Int.of(x.value() / y.value());
        }
        if (a instanceof Surd || b instanceof Surd) {
            return multiply(a, b instanceof Surd surd ? surd.reciprocal() : divide(Int.ONE, b));
        }
        return Num.ratio(top(a).multiply(bottom(b)), bottom(a).multiply(top(b)));
    }

    public static Whole floorDivide(Num a, Num b) {
        requireDivisor(b);
        if (a instanceof Int x && b instanceof Int y && y.value() != -1) {
            return Int.of(Math.floorDiv(x.value(), y.value()));
        }
        return a instanceof Surd || b instanceof Surd
                ? floor(divide(a, b))
                : floorOf(top(a).multiply(bottom(b)), bottom(a).multiply(top(b)));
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
                    .help("for a square root, write `sqrt(n)`; rounded down, `isqrt(n)`");
        }
        if (whole.signum() < 0) {
            return divide(Int.ONE, power(base, negate(whole)));
        }
        if (base instanceof Surd surd) {
            return surd.power(whole.big());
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

    /** Newton's method from the root of the upper half of the bits, so that each step doubles the precision. */
    public static BigInteger isqrt(BigInteger n) {
        if (n.bitLength() <= 52) {
            return BigInteger.valueOf((long) Math.sqrt(n.doubleValue()));
        }
        int shift = n.bitLength() / 4;
        BigInteger root = isqrt(n.shiftRight(2 * shift)).add(BigInteger.ONE).shiftLeft(shift);
        while (root.multiply(root).compareTo(n) > 0) {
            Budget.current().tick(shift);
            root = root.add(n.divide(root)).shiftRight(1);
        }
        return root;
    }

    public static Whole xor(Whole a, Whole b) {
        return a instanceof Int x && b instanceof Int y
                ? Int.of(x.value() ^ y.value())
                : Whole.of(a.big().xor(b.big()));
    }

    public static Whole floor(Num a) {
        return a instanceof Whole whole ? whole : a instanceof Surd surd ? surd.floor() : floorOf(top(a), bottom(a));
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
        if (a instanceof Surd || b instanceof Surd) {
            return Surd.compare(a, b);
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

    /** The numerator of a rational number. */
    static BigInteger top(Num a) {
        if (a == Num.Infinity.INFINITY) {
            throw Problem.error("`infinity` can only be compared and added to")
                    .help("test for it first: `if x == infinity then ... else ...`");
        }
        return a instanceof Num.Fraction fraction ? fraction.numerator() : ((Whole) a).big();
    }

    static BigInteger bottom(Num a) {
        return a instanceof Num.Fraction fraction ? fraction.denominator() : BigInteger.ONE;
    }
}
