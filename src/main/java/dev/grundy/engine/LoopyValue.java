package dev.grundy.engine;

import java.math.BigInteger;
import java.util.Set;
import java.util.stream.Collectors;

/** Smith's generalised value, for games in which play may go on for ever. */
public sealed interface LoopyValue {

    /** The position behaves as a Nim heap. */
    record Finite(BigInteger value) implements LoopyValue {}

    /** The position behaves as no Nim heap. It is known by the finite values among its options. */
    record Infinite(Set<BigInteger> options) implements LoopyValue {}

    /** Smith: ∞(K) + a = ∞(K ⊕ a), and ∞(K) + ∞(L) = ∞(∅). */
    default LoopyValue plus(LoopyValue other) {
        if (this instanceof Finite a && other instanceof Finite b) {
            return new Finite(a.value.xor(b.value));
        }
        if (this instanceof Infinite a && other instanceof Finite b) {
            return new Infinite(a.options.stream().map(b.value::xor).collect(Collectors.toUnmodifiableSet()));
        }
        return this instanceof Finite ? other.plus(this) : new Infinite(Set.of());
    }

    default boolean isPPosition() {
        return this instanceof Finite finite && finite.value.signum() == 0;
    }

    default boolean isDraw() {
        return this instanceof Infinite infinite && !infinite.options.contains(BigInteger.ZERO);
    }
}
