package dev.grundy.model.value;

import dev.grundy.engine.Budget;
import java.math.BigInteger;

/** The greatest common divisor. Java's own takes minutes on the largest integers, and cannot be stopped. */
public final class Gcd {
    private static final int QUICK_BITS = 1 << 13;
    private static final int HEAD_BITS = 61;

    private Gcd() {}

    /** Lehmer's method: Euclid's steps are found from the leading bits, and applied many at a time. */
    public static BigInteger of(BigInteger first, BigInteger second) {
        if (first.bitLength() <= QUICK_BITS || second.bitLength() <= QUICK_BITS) {
            return first.gcd(second);
        }
        BigInteger larger = first.abs().max(second.abs());
        BigInteger smaller = first.abs().min(second.abs());
        while (smaller.bitLength() > QUICK_BITS) {
            Budget.current().check();
            int shift = larger.bitLength() - HEAD_BITS;
            Steps steps = Steps.from(
                    larger.shiftRight(shift).longValue(),
                    smaller.shiftRight(shift).longValue());
            BigInteger rest = steps.b == 0 ? larger.mod(smaller) : combine(steps.c, larger, steps.d, smaller);
            larger = steps.b == 0 ? smaller : combine(steps.a, larger, steps.b, smaller);
            smaller = rest;
        }
        return larger.gcd(smaller);
    }

    /** The steps that take (u, v) to (au + bv, cu + dv). */
    private record Steps(long a, long b, long c, long d) {
        /** As many as have the same quotient whatever bits follow the heads x and y. */
        static Steps from(long x, long y) {
            Steps s = new Steps(1, 0, 0, 1);
            while (y + s.c != 0 && y + s.d != 0) {
                long quotient = (x + s.a) / (y + s.c);
                if (quotient != (x + s.b) / (y + s.d)) {
                    break;
                }
                s = new Steps(s.c, s.d, s.a - quotient * s.c, s.b - quotient * s.d);
                long rest = x - quotient * y;
                x = y;
                y = rest;
            }
            return s;
        }
    }

    private static BigInteger combine(long a, BigInteger u, long b, BigInteger v) {
        return u.multiply(BigInteger.valueOf(a)).add(v.multiply(BigInteger.valueOf(b)));
    }

    /** The least common multiple; 0 if either number is. */
    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.signum() == 0 || b.signum() == 0
                ? BigInteger.ZERO
                : a.divide(of(a, b)).multiply(b).abs();
    }

    public static long lcm(long a, long b) {
        return lcm(BigInteger.valueOf(a), BigInteger.valueOf(b)).longValue();
    }
}
