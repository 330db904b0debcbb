package dev.grundy.model.value;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** The first few of many things, with the number of them all. */
public record Listing<T>(List<T> shown, BigInteger total) {
    public static <T> Listing<T> of(List<T> all, int most) {
        return new Listing<>(List.copyOf(all.subList(0, Math.min(most, all.size()))), BigInteger.valueOf(all.size()));
    }

    public BigInteger omitted() {
        return total.subtract(BigInteger.valueOf(shown.size()));
    }

    public <U> Listing<U> map(Function<? super T, U> function) {
        return new Listing<>(shown.stream().map(function).toList(), total);
    }
}
