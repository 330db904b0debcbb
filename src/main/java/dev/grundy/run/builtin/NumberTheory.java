package dev.grundy.run.builtin;

import dev.grundy.engine.Budget;
import dev.grundy.model.value.Limits;
import java.math.BigInteger;

/** Functions on integers of any size. */
final class NumberTheory {
    private NumberTheory() {}

    /** By doubling: F(2k) = F(k)(2F(k+1) - F(k)), and F(2k+1) = F(k)² + F(k+1)². */
    static BigInteger fibonacci(BigInteger n) {
        Limits.requireBits(n.doubleValue() * 0.694);
        BigInteger current = BigInteger.ZERO;
        BigInteger next = BigInteger.ONE;
        for (int bit = n.bitLength() - 1; bit >= 0; bit--) {
            Budget.current().tick(current.bitLength() / Long.SIZE);
            BigInteger even = current.multiply(next.shiftLeft(1).subtract(current));
            BigInteger odd = current.pow(2).add(next.pow(2));
            current = n.testBit(bit) ? odd : even;
            next = n.testBit(bit) ? even.add(odd) : odd;
        }
        return current;
    }

    static BigInteger binomial(BigInteger n, BigInteger k, Budget budget) {
        if (k.signum() < 0 || k.compareTo(n) > 0) {
            return BigInteger.ZERO;
        }
        BigInteger fewer = k.min(n.subtract(k));
        // The result is at least (n/k)^k.
        Limits.requireBits(fewer.doubleValue() * Math.max(1, n.bitLength() - fewer.bitLength() - 1));
        int count = fewer.intValueExact();
        return product(n.subtract(fewer), count, budget).divide(product(BigInteger.ZERO, count, budget));
    }

    /** The product of the {@code count} integers after {@code start}, in balanced halves. */
    private static BigInteger product(BigInteger start, int count, Budget budget) {
        if (count <= 1) {
            return count == 0 ? BigInteger.ONE : start.add(BigInteger.ONE);
        }
        budget.tick(count);
        int half = count / 2;
        BigInteger product = product(start, half, budget)
                .multiply(product(start.add(BigInteger.valueOf(half)), count - half, budget));
        Limits.requireBits(product.bitLength() / 2.0);
        return product;
    }

    /** A number congruent to {@code base^exponent}. Huge cases go bit by bit, so that the budget can stop them. */
    static BigInteger powMod(BigInteger base, BigInteger exponent, BigInteger modulus, Budget budget) {
        BigInteger size = modulus.abs().max(BigInteger.ONE);
        if (size.bitLength() <= 4096 && exponent.bitLength() <= 4096) {
            return base.modPow(exponent, size);
        }
        BigInteger factor = base.mod(size);
        BigInteger result = BigInteger.ONE;
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            budget.check();
            result = result.multiply(result).mod(size);
            result = exponent.testBit(bit) ? result.multiply(factor).mod(size) : result;
        }
        return result;
    }
}
