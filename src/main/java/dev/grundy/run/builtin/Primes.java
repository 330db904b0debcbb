package dev.grundy.run.builtin;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The primes, and factoring into them. */
final class Primes implements EndlessSet.Base {
    /** Miller-Rabin with these bases is exact below 2^81 (Sorenson and Webster). */
    private static final int[] WITNESSES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};

    private static final int LONGEST_PRIME = 1 << 13;

    private final Budget budget;
    private final List<Value> found = new ArrayList<>(List.of(Int.of(2)));

    Primes(Budget budget) {
        this.budget = budget;
    }

    @Override
    public boolean has(Value item) {
        return item instanceof Whole n && isPrime(n.big(), budget);
    }

    @Override
    public String spelling() {
        return "primes";
    }

    @Override
    public Term membership(List<Term> item, Supplier<Term.Variable> fresh) {
        return Terms.apply(Op.IS_PRIME, EndlessSet.number(item));
    }

    @Override
    public Iterator<Value> iterator() {
        return IntStream.iterate(0, i -> i + 1).mapToObj(this::prime).iterator();
    }

    private Value prime(int index) {
        if (index == found.size()) {
            Limits.requireItems(index + 1L);
            long candidate = ((Int) found.get(index - 1)).value() + 1;
            while (!isPrime(BigInteger.valueOf(candidate), budget)) {
                candidate++;
            }
            found.add(Int.of(candidate));
        }
        return found.get(index);
    }

    static boolean isPrime(BigInteger n, Budget budget) {
        budget.tick();
        if (n.bitLength() < Integer.SIZE) {
            int small = n.intValue();
            return small >= 2 && leastFactor(small) == small;
        }
        if (n.signum() < 0
                || Arrays.stream(WITNESSES)
                        .anyMatch(p -> n.mod(BigInteger.valueOf(p)).signum() == 0)) {
            return false;
        }
        if (n.bitLength() > LONGEST_PRIME) {
            throw Problem.limit("the limit for testing a prime is " + English.grouped(LONGEST_PRIME) + " bits");
        }
        return Arrays.stream(WITNESSES).allMatch(base -> isStrongProbablePrime(n, base, budget))
                && (n.bitLength() <= 81 || n.isProbablePrime(100));
    }

    private static int leastFactor(int n) {
        for (int d = 2; (long) d * d <= n; d += d == 2 ? 1 : 2) {
            if (n % d == 0) {
                return d;
            }
        }
        return n;
    }

    private static boolean isStrongProbablePrime(BigInteger n, int base, Budget budget) {
        budget.check();
        BigInteger minusOne = n.subtract(BigInteger.ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger x = BigInteger.valueOf(base).modPow(minusOne.shiftRight(twos), n);
        boolean passes = x.equals(BigInteger.ONE);
        for (int i = 0; i < twos && !passes; i++) {
            passes = x.equals(minusOne);
            x = x.multiply(x).mod(n);
        }
        return passes;
    }

    static List<BigInteger> factors(BigInteger n, Budget budget) {
        List<BigInteger> factors = new ArrayList<>();
        Deque<BigInteger> left = new ArrayDeque<>(List.of(n));
        while (!left.isEmpty()) {
            BigInteger m = left.pop();
            if (isPrime(m, budget)) {
                factors.add(m);
            } else if (!m.equals(BigInteger.ONE)) {
                BigInteger factor = properFactor(m, budget);
                left.push(m.divide(factor));
                left.push(factor);
            }
        }
        Collections.sort(factors);
        return factors;
    }

    /** Pollard's rho, for a composite number. */
    private static BigInteger properFactor(BigInteger n, Budget budget) {
        if (n.bitLength() < Integer.SIZE) {
            return BigInteger.valueOf(leastFactor(n.intValue()));
        }
        budget.check();
        for (int p : WITNESSES) {
            if (n.mod(BigInteger.valueOf(p)).signum() == 0) {
                return BigInteger.valueOf(p);
            }
        }
        for (BigInteger c = BigInteger.ONE; ; c = c.add(BigInteger.ONE)) {
            BigInteger slow = BigInteger.TWO;
            BigInteger fast = BigInteger.TWO;
            BigInteger factor = BigInteger.ONE;
            while (factor.equals(BigInteger.ONE)) {
                budget.check();
                slow = slow.pow(2).add(c).mod(n);
                fast = fast.pow(2).add(c).mod(n).pow(2).add(c).mod(n);
                factor = slow.subtract(fast).gcd(n);
            }
            if (!factor.equals(n)) {
                return factor;
            }
        }
    }

    static List<BigInteger> divisors(BigInteger n, Budget budget) {
        List<BigInteger> divisors = new ArrayList<>(List.of(BigInteger.ONE));
        BigInteger previous = BigInteger.ONE;
        int fresh = 0;
        for (BigInteger prime : factors(n, budget)) {
            // A repeated prime multiplies only the divisors that its last copy made.
            int from = prime.equals(previous) ? fresh : 0;
            fresh = divisors.size();
            Limits.requireItems(2L * fresh - from);
            for (int i = from; i < fresh; i++) {
                budget.tick();
                divisors.add(divisors.get(i).multiply(prime));
            }
            previous = prime;
        }
        Collections.sort(divisors);
        return divisors;
    }
}
