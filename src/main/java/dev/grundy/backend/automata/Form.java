package dev.grundy.backend.automata;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A sum of multiples of what tracks hold, and a constant, over a positive divisor. Wherever a form is used, the
 * division is exact.
 */
record Form(Map<Quantity, BigInteger> weights, BigInteger constant, BigInteger divisor) {
    enum Measure {
        VALUE,
        /** How many digits the number has. Exponents and logarithms are held this way. */
        LENGTH,
        DIGIT_SUM
    }

    record Quantity(int track, Measure measure) {
        boolean isCount() {
            return measure != Measure.VALUE;
        }
    }

    static Form of(BigInteger constant) {
        return new Form(Map.of(), constant, BigInteger.ONE);
    }

    static Form of(long constant) {
        return of(BigInteger.valueOf(constant));
    }

    static Form of(Quantity quantity) {
        return new Form(Map.of(quantity, BigInteger.ONE), BigInteger.ZERO, BigInteger.ONE);
    }

    static Form ofTrack(int track) {
        return of(new Quantity(track, Measure.VALUE));
    }

    Form plus(Form other) {
        Map<Quantity, BigInteger> sum = new LinkedHashMap<>(times(other.divisor).weights);
        other.times(divisor).weights.forEach((quantity, weight) -> sum.merge(quantity, weight, BigInteger::add));
        sum.values().removeIf(weight -> weight.signum() == 0);
        return new Form(
                sum,
                constant.multiply(other.divisor).add(other.constant.multiply(divisor)),
                divisor.multiply(other.divisor));
    }

    Form minus(Form other) {
        return plus(other.times(-1));
    }

    Form times(long factor) {
        return times(BigInteger.valueOf(factor));
    }

    Form times(BigInteger factor) {
        Map<Quantity, BigInteger> scaled = new LinkedHashMap<>();
        if (factor.signum() != 0) {
            weights.forEach((quantity, weight) -> scaled.put(quantity, weight.multiply(factor)));
        }
        return new Form(scaled, constant.multiply(factor), divisor);
    }

    Form over(BigInteger positive) {
        return new Form(weights, constant, divisor.multiply(positive));
    }

    /** -1 minus it, which takes the natural numbers to the negative ones and back. */
    Form complement() {
        return of(-1).minus(this);
    }

    /** Some of its summands, without the constant or the divisor. */
    Form only(Predicate<Quantity> wanted) {
        Map<Quantity, BigInteger> kept = new LinkedHashMap<>(weights);
        kept.keySet().removeIf(wanted.negate());
        return new Form(kept, BigInteger.ZERO, BigInteger.ONE);
    }

    /** The form with the same sign everywhere whose numbers are least. */
    Form primitive() {
        BigInteger common = weights.values().stream()
                .reduce(constant.abs(), BigInteger::gcd)
                .max(BigInteger.ONE);
        Map<Quantity, BigInteger> reduced = new LinkedHashMap<>();
        weights.forEach((quantity, weight) -> reduced.put(quantity, weight.divide(common)));
        return new Form(reduced, constant.divide(common), BigInteger.ONE);
    }

    boolean hasCounts() {
        return weights.keySet().stream().anyMatch(Quantity::isCount);
    }

    /** Its value, if it reads no track. */
    @Nullable
    BigInteger fixed() {
        return weights.isEmpty() ? constant.divide(divisor) : null;
    }
}
