package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists of tuples. */
public final class Grids {
    private Grids() {}

    /** Every way to take one item from each list, the last changing fastest. */
    public static <T> List<List<T>> product(List<List<T>> lists) {
        List<List<T>> tuples = List.of(List.of());
        for (List<T> items : lists) {
            tuples = tuples.stream()
                    .flatMap(start -> items.stream()
                            .map(item -> Stream.concat(start.stream(), Stream.of(item))
                                    .toList()))
                    .toList();
        }
        return tuples;
    }

    /** The states whose coordinates are below the side, the smallest first. */
    public static List<List<BigInteger>> box(int coordinates, int side) {
        List<BigInteger> axis =
                IntStream.range(0, side).mapToObj(BigInteger::valueOf).toList();
        return product(Collections.nCopies(coordinates, axis)).stream()
                .sorted(Comparator.comparing(state -> state.stream().reduce(BigInteger.ZERO, BigInteger::add)))
                .toList();
    }
}
