package dev.grundy.browser.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class CollectionProbes {
    private CollectionProbes() {}

    static void run(Probe probe) {
        List<Integer> a = probe.smallNumbers();
        List<Integer> b = probe.smallNumbers();
        int k = probe.below(9);
        probe.tell(
                "collections",
                List.of(a, b, k),
                () -> after(new ArrayList<>(a), list -> Collections.rotate(list, k - 4)),
                () -> after(new ArrayList<>(a), list -> Collections.shuffle(list, new Random(k))),
                () -> after(counts(a), map -> map.subMap(k, k + 3).clear()),
                () -> after(counts(a), map -> map.keySet().removeAll(b)),
                () -> List.of(counts(a).tailMap(k), counts(a).subMap(k, k + 3).size()),
                () -> Arrays.compare(a.toArray(Integer[]::new), b.toArray(Integer[]::new), Integer::compare) < 0,
                () -> after(bits(a), set -> set.andNot(bits(b))),
                () -> List.of(bits(a).intersects(bits(b)), bits(a).nextClearBit(31 * k), bits(a).get(k, 31 * k)),
                () -> Arrays.toString(bits(a).toLongArray()),
                () -> bits(a).stream().boxed().flatMap(Stream::of).limit(9).toList(),
                () -> Set.copyOf(a).contains(Integer.MIN_VALUE),
                () -> Set.of(Integer.MIN_VALUE, k, 10).contains(Integer.MIN_VALUE + k),
                () -> Map.of(Integer.MIN_VALUE, 1, k, 2, 10, 3).getOrDefault(Integer.MIN_VALUE + k, 0));
    }

    private static <T> T after(T subject, Consumer<T> change) {
        change.accept(subject);
        return subject;
    }

    private static SortedMap<Integer, Integer> counts(List<Integer> items) {
        return after(new TreeMap<>(), map -> items.forEach(item -> map.merge(item, 1, Integer::sum)));
    }

    private static BitSet bits(List<Integer> items) {
        return after(new BitSet(), set -> items.forEach(item -> set.set(16 * (item + 2))));
    }
}
