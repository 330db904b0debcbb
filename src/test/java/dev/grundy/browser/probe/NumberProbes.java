package dev.grundy.browser.probe;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

final class NumberProbes {
    private NumberProbes() {}

    static void run(Probe probe) {
        BigInteger a = big(probe);
        BigInteger b = big(probe);
        BigInteger c = big(probe);
        int k = probe.below(200);
        probe.tell(
                "BigInteger",
                List.of(a, b, c, k),
                () -> List.of(a.add(b), a.subtract(b), a.multiply(b), a.pow(k % 5), a.gcd(b), a.compareTo(b)),
                () -> List.of(a.divide(b), a.mod(b.abs()), Arrays.toString(a.divideAndRemainder(b))),
                () -> List.of(a.and(b), a.or(b), a.xor(b), a.not(), a.shiftLeft(k), a.shiftRight(k)),
                () -> List.of(a.testBit(k), a.setBit(k), a.clearBit(k), a.flipBit(k)),
                () -> List.of(a.bitCount(), a.bitLength(), a.getLowestSetBit(), a.intValue(), a.longValue()),
                () -> List.of(
                        a.abs().sqrt(),
                        a.multiply(a).sqrt(),
                        a.multiply(a).subtract(BigInteger.ONE).sqrt()),
                () -> a.modPow(b.abs(), c.abs()),
                () -> a.abs().isProbablePrime(40),
                () -> a.doubleValue(),
                () -> a.longValueExact(),
                () -> new BigDecimal(a, k % 9 - 4).stripTrailingZeros().toPlainString());

        long p = word(probe);
        long q = word(probe);
        int u = (int) word(probe);
        int v = (int) word(probe);
        double x = probe.below(2) == 0 ? (k - 100) / 2.0 : p / 7.0 * k;
        probe.tell(
                "primitives",
                List.of(p, q, u, v, k),
                () -> List.of(p / q, p % q, Math.floorDiv(p, q), Math.floorMod(p, q)),
                () -> List.of(u / v, u % v, Math.floorDiv(u, v), Math.floorMod(u, v), Math.floorMod(p, v)),
                () -> Math.addExact(p, q),
                () -> Math.subtractExact(p, q),
                () -> Math.multiplyExact(p, q),
                () -> Math.multiplyExact(u, v),
                () -> List.of(Math.negateExact(p), Math.absExact(p)),
                () -> Math.toIntExact(p),
                () -> Math.multiplyHigh(p, q),
                () -> List.of(
                        Long.bitCount(p), Long.highestOneBit(p), Long.numberOfTrailingZeros(p), Long.rotateLeft(p, u)),
                () -> List.of(p << u, p >> u, p >>> u, u >>> v, u * v, p * q),
                () -> List.of((long) x, (int) x, Math.round(x)),
                () -> Math.rint(x),
                () -> new Random(p).nextInt(Math.max(1, u)));
    }

    private static BigInteger big(Probe probe) {
        BigInteger number = BigInteger.ZERO;
        for (int left = 1 + probe.below(6); left > 0; left--) {
            long digit = probe.oneOf(0, 0, 1, 0xFFFFFFFFL, 0x80000000L, 0x7FFFFFFFL, probe.bits() >>> 32);
            number = number.shiftLeft(32).add(BigInteger.valueOf(digit));
        }
        return probe.below(2) == 0 ? number : number.negate();
    }

    private static long word(Probe probe) {
        long edge = (1L << probe.below(64)) + probe.below(3) - 1;
        return probe.oneOf(probe.bits() >> probe.below(64), edge, -edge, probe.below(5) - 2);
    }
}
