package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Nimbers;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.GaveUp;
import java.math.BigInteger;
import java.util.BitSet;

/** The operations in longs, for both back ends. None gives a wrong result: it fails instead. */
public final class LongMath {
    private static final int LARGEST_SIEVE = 1 << 28;
    private static volatile BitSet primes = new BitSet();

    /** How many divisors have been tried. Threads may lose some of the count. */
    private static long trials;

    private LongMath() {}

    public static long floorDivide(long a, long b) {
        require(b != 0);
        return b == -1 ? Math.negateExact(a) : Math.floorDiv(a, b);
    }

    public static long mod(long a, long b) {
        require(b != 0);
        return Math.floorMod(a, b);
    }

    public static long exactDivide(long a, long b) {
        require(b != 0 && a % b == 0);
        return floorDivide(a, b);
    }

    public static long power(long base, long exponent) {
        require(exponent >= 0);
        long result = 1;
        for (long i = -1 <= base && base <= 1 && exponent > 2 ? 2 - exponent % 2 : exponent; i > 0; i--) {
            result = Math.multiplyExact(result, base);
        }
        return result;
    }

    public static long xor(long a, long b) {
        require((a | b) >= 0);
        return a ^ b;
    }

    public static long gcd(long a, long b) {
        long x = Math.absExact(a);
        for (long y = Math.absExact(b); y != 0; ) {
            long rest = x % y;
            x = y;
            y = rest;
        }
        return x;
    }

    public static long lcm(long a, long b) {
        return a == 0 ? 0 : Math.absExact(Math.multiplyExact(a / gcd(a, b), b));
    }

    public static long fibonacci(long n) {
        require(n >= 0);
        long before = 1;
        long current = 0;
        for (long i = 0; i < n; i++) {
            current = Math.addExact(current, before);
            before = current - before;
        }
        return current;
    }

    public static long binomial(long n, long k) {
        require(n >= 0);
        long result = k < 0 || k > n ? 0 : 1;
        for (long i = 1; result != 0 && i <= Math.min(k, n - k); i++) {
            long common = gcd(result, i);
            result = Math.multiplyExact(result / common, (n - i + 1) / (i / common));
        }
        return result;
    }

    public static long powMod(long base, long exponent, long modulus) {
        require(exponent >= 0 && modulus > 0);
        long factor = Math.floorMod(base, modulus);
        long result = 1 % modulus;
        for (long bit = Long.highestOneBit(exponent); bit > 0; bit >>= 1) {
            result = Math.multiplyExact(result, result) % modulus;
            result = (exponent & bit) == 0 ? result : Math.multiplyExact(result, factor) % modulus;
        }
        return result;
    }

    public static long valuation(long n, long base) {
        require(n != 0 && base >= 2);
        long times = 0;
        for (long rest = n; rest % base == 0; rest /= base) {
            times++;
        }
        return times;
    }

    public static long nimProduct(long a, long b) {
        require((a | b) >= 0);
        return Nimbers.product(BigInteger.valueOf(a), BigInteger.valueOf(b), Budget.current())
                .longValueExact();
    }

    public static long isqrt(long n) {
        require(n >= 0 && n < 1L << 62);
        long root = (long) Math.sqrt((double) n);
        return root * root > n ? root - 1 : (root + 1) * (root + 1) <= n ? root + 1 : root;
    }

    public static long beatty(Beatty sequence, long n) {
        long roots = Math.multiplyExact(n, sequence.b());
        long size = isqrt(Math.multiplyExact(Math.multiplyExact(roots, roots), sequence.d()));
        return Math.floorDiv(
                Math.addExact(Math.multiplyExact(n, sequence.a()), roots < 0 ? ~size : size), sequence.c());
    }

    public static long popcount(long n) {
        require(n >= 0);
        return Long.bitCount(n);
    }

    public static long bitLength(long n) {
        require(n >= 0);
        return (long) Long.SIZE - Long.numberOfLeadingZeros(n);
    }

    public static long isPrime(long n) {
        require(n < LARGEST_SIEVE);
        BitSet sieve = primes;
        if (n >= sieve.length()) {
            // A sieve is made only when trial division has cost as much.
            if (trials < n) {
                long divisor = 2;
                while (divisor * divisor <= n && n % divisor != 0) {
                    divisor++;
                }
                trials += divisor + 16;
                return n > 1 && divisor * divisor > n ? 1 : 0;
            }
            // Bertrand: there is a prime between n and 2n, so this sieve's last bit is beyond n.
            sieve = sieve((int) (2 * n + 1024));
            primes = sieve;
        }
        return n >= 0 && sieve.get((int) n) ? 1 : 0;
    }

    private static BitSet sieve(int size) {
        BitSet sieve = new BitSet(size);
        sieve.set(2, size);
        for (int p = 2; p * p < size; p = sieve.nextSetBit(p + 1)) {
            for (int multiple = p * p; multiple < size; multiple += p) {
                sieve.clear(multiple);
            }
        }
        return sieve;
    }

    /** An index into the first {@code length} items of an array. */
    public static int index(long index, int length) {
        require(index >= 0 && index < length);
        return (int) index;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw GaveUp.failed();
        }
    }
}
