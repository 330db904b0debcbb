package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.math.BigInteger;

/** TeaVM gets each of these wrong for some numbers. */
public final class BigIntegerMends {
    private BigIntegerMends() {}

    @Instance
    public static BigInteger xor(BigInteger a, BigInteger b) {
        return a.signum() < 0 ? xor(a.not(), b).not() : b.signum() < 0 ? xor(b, a) : a.xor(b);
    }

    @Instance
    public static BigInteger flipBit(BigInteger a, int bit) {
        BigInteger power = BigInteger.ONE.shiftLeft(bit);
        return a.testBit(bit) ? a.subtract(power) : a.add(power);
    }

    @Instance
    public static BigInteger setBit(BigInteger a, int bit) {
        return a.testBit(bit) ? a : flipBit(a, bit);
    }

    @Instance
    public static BigInteger clearBit(BigInteger a, int bit) {
        return a.testBit(bit) ? flipBit(a, bit) : a;
    }

    /** The last of the leading 62 bits stands for all that follow, so that they are rounded once. */
    @Instance
    public static double doubleValue(BigInteger a) {
        BigInteger size = a.abs();
        int dropped = Math.max(0, size.bitLength() - 62);
        long leading =
                size.shiftRight(dropped).longValue() | (a.signum() != 0 && size.getLowestSetBit() < dropped ? 1 : 0);
        double power = dropped > 1023 ? Double.POSITIVE_INFINITY : Double.longBitsToDouble((1023L + dropped) << 52);
        return a.signum() * (double) leading * power;
    }

    /** Newton's method, which falls to the root from any start above it. The root of the upper half gives one. */
    @Instance
    public static BigInteger sqrt(BigInteger a) {
        if (a.signum() < 0) {
            throw new ArithmeticException("negative");
        } else if (a.bitLength() <= 50) {
            return BigInteger.valueOf((long) Math.sqrt((double) a.longValue()));
        }
        int quarter = a.bitLength() / 4;
        BigInteger root = sqrt(a.shiftRight(2 * quarter)).add(BigInteger.ONE).shiftLeft(quarter);
        while (true) {
            BigInteger next = root.add(a.divide(root)).shiftRight(1);
            if (next.compareTo(root) >= 0) {
                return root;
            }
            root = next;
        }
    }

    @Instance
    public static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
        BigInteger factor = exponent.signum() < 0 ? base.modInverse(modulus) : base.mod(modulus);
        BigInteger times = exponent.abs();
        BigInteger power = BigInteger.ONE.mod(modulus);
        for (int bit = times.bitLength() - 1; bit >= 0; bit--) {
            power = power.multiply(power).mod(modulus);
            power = times.testBit(bit) ? power.multiply(factor).mod(modulus) : power;
        }
        return power;
    }
}
