package dev.grundy.run.builtin;

import dev.grundy.model.rules.GaveUp;
import dev.grundy.run.lower.NumberList;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The prime factors and the divisors of numbers below 2^31, for compiled code. */
final class SmallFactors implements NumberList {
    private static final int LARGEST_SIEVE = 1 << 25;
    private static final int SLOTS = 1 << 12;

    /** Item n / 2 is the least prime factor of an odd composite n, and 0 for a prime. */
    private static volatile char[] leastFactors = new char[0];

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Latest(long n, long[] items) {}

    private final IntFunction<long[]> list;
    /** By the residue of the number, since two cores may run the same rules. */
    private final @Nullable Latest[] latest = new Latest[SLOTS];

    private SmallFactors(IntFunction<long[]> list) {
        this.list = list;
    }

    static NumberList primes() {
        return new SmallFactors(SmallFactors::primesOf);
    }

    static NumberList divisors() {
        return new SmallFactors(SmallFactors::divisorsOf);
    }

    @Override
    public long[] of(long n) {
        Latest known = latest[(int) n & (SLOTS - 1)];
        return known != null && known.n == n ? known.items : compute(n);
    }

    private long[] compute(long n) {
        if (n < 1 || n > Integer.MAX_VALUE) {
            throw GaveUp.failed();
        }
        long[] items = list.apply((int) n);
        latest[(int) n & (SLOTS - 1)] = new Latest(n, items);
        return items;
    }

    private static long[] primesOf(int n) {
        long[] primes = new long[Integer.SIZE];
        int count = Integer.numberOfTrailingZeros(n);
        Arrays.fill(primes, 0, count, 2);
        int prime = 3;
        for (int rest = n >> count; rest > 1; rest /= prime) {
            prime = leastFactor(rest, prime);
            primes[count++] = prime;
        }
        return Arrays.copyOf(primes, count);
    }

    /** A divisor of pm is p times a divisor of m, or a divisor of m that p does not divide. */
    private static long[] divisorsOf(int n) {
        long[] primes = primesOf(n);
        long[] divisors = {1};
        long[] coprime = divisors;
        for (int i = 0; i < primes.length; i++) {
            coprime = i > 0 && primes[i] == primes[i - 1] ? coprime : divisors;
            divisors = merge(coprime, primes[i], divisors);
        }
        return divisors;
    }

    /** One ascending list, and the multiples of another. */
    private static long[] merge(long[] these, long factor, long[] those) {
        long[] merged = new long[these.length + those.length];
        for (int i = 0, j = 0; i + j < merged.length; ) {
            int at = i + j;
            merged[at] = i < these.length && these[i] < factor * those[j] ? these[i++] : factor * those[j++];
        }
        return merged;
    }

    /** Of an odd number that has none below an odd bound. */
    private static int leastFactor(int n, int from) {
        if (n >= LARGEST_SIEVE) {
            int d = from;
            while (d <= n / d && n % d != 0) {
                d += 2;
            }
            return n % d == 0 ? d : n;
        }
        char[] sieve = leastFactors;
        if (n / 2 >= sieve.length) {
            sieve = sieve(Math.max(1 << 10, Integer.highestOneBit(n)));
            leastFactors = sieve;
        }
        return sieve[n / 2] == 0 ? n : sieve[n / 2];
    }

    private static char[] sieve(int size) {
        char[] sieve = new char[size];
        for (int p = 3; p * p / 2 < size; p += 2) {
            for (int half = p * p / 2; sieve[p / 2] == 0 && half < size; half += p) {
                sieve[half] = sieve[half] == 0 ? (char) p : sieve[half];
            }
        }
        return sieve;
    }
}
