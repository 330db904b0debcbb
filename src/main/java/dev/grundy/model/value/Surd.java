package dev.grundy.model.value;

import dev.grundy.model.rules.DigitFunction;
import dev.grundy.source.Problem;
import java.math.BigInteger;

/**
 * An irrational number: a rational one, plus or minus the square root of another. It is kept as that square, so equal
 * numbers have equal parts although nothing is factored.
 *
 * @param square the square of the irrational part, with that part's sign; its size is not the square of a rational
 */
public record Surd(Num rational, Num square) implements Num {
    /** The golden ratio. */
    public static final Surd PHI = new Surd(fraction(1, 2), fraction(5, 4));

    private static final int LARGEST_TRIED = 10_000;

    /**
     * The number as (a + b√d) / c in lowest terms. Below 10^12, d has no square factor.
     *
     * @param c positive
     */
    public record Expanded(BigInteger a, BigInteger b, BigInteger d, BigInteger c) {}

    private static Num fraction(long top, long bottom) {
        return Num.ratio(BigInteger.valueOf(top), BigInteger.valueOf(bottom));
    }

    /** The square root of a rational's size, with its sign. */
    public static Num root(Num square) {
        BigInteger top = Arithmetic.top(square);
        BigInteger above = Arithmetic.isqrt(top.abs());
        BigInteger below = Arithmetic.isqrt(Arithmetic.bottom(square));
        return above.pow(2).equals(top.abs()) && below.pow(2).equals(Arithmetic.bottom(square))
                ? Num.ratio(top.signum() < 0 ? above.negate() : above, below)
                : new Surd(Int.ZERO, square);
    }

    private static Num rationalOf(Num x) {
        return x instanceof Surd surd ? surd.rational : x;
    }

    private static Num squareOf(Num x) {
        return x instanceof Surd surd ? surd.square : Int.ZERO;
    }

    private static Num of(Num rational, Num square) {
        return square.equals(Int.ZERO) ? rational : new Surd(rational, square);
    }

    /** The square of a multiple of a root. */
    private static Num scaled(Num square, Num factor) {
        return Arithmetic.multiply(square, Arithmetic.multiply(factor, Arithmetic.abs(factor)));
    }

    static Num add(Num x, Num y) {
        Num rational = Arithmetic.add(rationalOf(x), rationalOf(y));
        if (!(x instanceof Surd a && y instanceof Surd b)) {
            return of(rational, Arithmetic.add(squareOf(x), squareOf(y)));
        }
        Num times = root(Arithmetic.divide(b.square, a.square));
        if (times instanceof Surd) {
            throw Problem.error("a number cannot hold both `" + a.bareRoot() + "` and `" + b.bareRoot() + "`")
                    .note("numbers are exact, and each has at most one square root")
                    .help("compare the two sides, or round one of them first: `floor(n * sqrt(2))`");
        }
        return of(rational, scaled(a.square, Arithmetic.add(Int.ONE, times)));
    }

    static Num multiply(Num x, Num y) {
        Num rational = Arithmetic.multiply(rationalOf(x), rationalOf(y));
        Num mixed = Arithmetic.add(
                of(rational, scaled(squareOf(x), rationalOf(y))), of(Int.ZERO, scaled(squareOf(y), rationalOf(x))));
        return Arithmetic.add(mixed, root(Arithmetic.multiply(squareOf(x), squareOf(y))));
    }

    Surd negate() {
        return new Surd(Arithmetic.negate(rational), Arithmetic.negate(square));
    }

    /** The conjugate over the norm. */
    Num reciprocal() {
        Num norm = Arithmetic.subtract(Arithmetic.multiply(rational, rational), Arithmetic.abs(square));
        return multiply(new Surd(rational, Arithmetic.negate(square)), Arithmetic.divide(Int.ONE, norm));
    }

    Num power(BigInteger exponent) {
        Num result = Int.ONE;
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = Arithmetic.multiply(result, result);
            result = exponent.testBit(bit) ? Arithmetic.multiply(result, this) : result;
        }
        return result;
    }

    /** The floor of (a + r) / c is that of (a + floor(r)) / c, and no root here is whole. */
    Whole floor() {
        BigInteger c = Arithmetic.bottom(rational);
        Num scaled = scaled(square, Whole.of(c));
        BigInteger size =
                Arithmetic.isqrt(Arithmetic.floor(Arithmetic.abs(scaled)).big());
        BigInteger root = Arithmetic.compare(square, Int.ZERO) < 0 ? size.not() : size;
        return Arithmetic.floorDivide(Whole.of(Arithmetic.top(rational).add(root)), Whole.of(c));
    }

    /** One root is kept apart, and both sides are squared with their signs. So unlike roots compare too. */
    static int compare(Num x, Num y) {
        if (!(y instanceof Surd right)) {
            return -compare(y, x);
        }
        Num rest = Arithmetic.subtract(x, right.rational);
        return Arithmetic.compare(Arithmetic.multiply(rest, Arithmetic.abs(rest)), right.square);
    }

    public Expanded expanded() {
        BigInteger below = Arithmetic.bottom(square);
        BigInteger rest = Arithmetic.top(square).abs().multiply(below);
        BigInteger outside = BigInteger.valueOf(Arithmetic.top(square).signum());
        BigInteger inside = BigInteger.ONE;
        for (int i = 2; i <= LARGEST_TRIED && !rest.equals(BigInteger.ONE); i++) {
            BigInteger factor = BigInteger.valueOf(i);
            int times = DigitFunction.valuation(rest, factor);
            if (times > 0) {
                rest = rest.divide(factor.pow(times));
                outside = outside.multiply(factor.pow(times / 2));
                inside = inside.multiply(factor.pow(times % 2));
            }
        }
        if (root(Whole.of(rest)) instanceof Whole whole) {
            outside = outside.multiply(whole.big());
        } else {
            inside = inside.multiply(rest);
        }
        Num multiple = Num.ratio(outside, below);
        Whole c = Whole.of(Gcd.lcm(Arithmetic.bottom(rational), Arithmetic.bottom(multiple)));
        return new Expanded(
                Arithmetic.top(Arithmetic.multiply(rational, c)),
                Arithmetic.top(Arithmetic.multiply(multiple, c)),
                inside,
                c.big());
    }

    private String bareRoot() {
        return "sqrt(" + Spelling.brief(Whole.of(expanded().d)) + ")";
    }

    /** As in {@code (1 + sqrt(5))/2}. */
    String spelling() {
        Expanded x = expanded();
        String root = (x.b.abs().equals(BigInteger.ONE) ? "" : x.b.abs() + " * ") + "sqrt(" + x.d + ")";
        String sign = x.b.signum() < 0 ? "-" : "+";
        String top = x.a.signum() != 0 ? x.a + " " + sign + " " + root : (x.b.signum() < 0 ? sign : "") + root;
        return x.c.equals(BigInteger.ONE) ? top : (x.a.signum() == 0 ? top : "(" + top + ")") + "/" + x.c;
    }
}
