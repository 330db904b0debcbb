package dev.grundy.browser.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** TeaVM's streams go wrong where one step pauses another, so the steps are put together at random. */
final class StreamProbes {
    private final Probe probe;
    private final List<Object> steps = new ArrayList<>();

    private StreamProbes(Probe probe) {
        this.probe = probe;
    }

    static void run(Probe probe) {
        StreamProbes pipeline = new StreamProbes(probe);
        Stream<Integer> items = pipeline.items(4);
        int end = pipeline.choose(9);
        probe.tell("stream", pipeline.steps, () -> switch (end) {
            case 0 -> items.toList();
            case 1 -> items.count();
            case 2 -> items.findFirst().orElse(-9);
            case 3 -> items.anyMatch(item -> item == 3);
            case 4 -> items.allMatch(item -> item != 3);
            case 5 -> items.reduce(1, (a, b) -> 2 * a - b);
            case 6 -> Arrays.toString(items.mapToInt(item -> item).toArray());
            case 7 -> items.max(Comparator.comparingInt(item -> item % 3)).orElse(-9);
            default -> {
                List<Integer> rest = new ArrayList<>();
                items.iterator().forEachRemaining(rest::add);
                yield rest;
            }
        });
    }

    private int choose(int bound) {
        int choice = probe.below(bound);
        steps.add(choice);
        return choice;
    }

    private Stream<Integer> items(int depth) {
        int k = choose(6);
        if (depth == 0) {
            List<Integer> source = probe.smallNumbers();
            steps.add(source);
            return switch (choose(4)) {
                case 0 -> source.stream();
                case 1 -> Stream.of(source.toArray(Integer[]::new));
                case 2 -> Stream.iterate(k, item -> item < 5, item -> item + 1);
                default -> IntStream.rangeClosed(k, 4).boxed();
            };
        }
        Stream<Integer> inner = items(depth - 1);
        return switch (choose(16)) {
            case 0 -> inner.filter(item -> item > k);
            case 1 -> inner.map(item -> item % 4);
            case 2 -> inner.distinct();
            case 3 -> inner.sorted(Comparator.comparingInt(item -> item % 3));
            case 4 -> inner.limit(k);
            case 5 -> inner.skip(k);
            case 6 -> inner.takeWhile(item -> item != k);
            case 7 -> inner.dropWhile(item -> item != k);
            case 8, 9 -> Stream.concat(inner, items(depth - 1));
            case 10 -> inner.flatMap(item -> Stream.of(item, k, 1).limit(Math.abs(item) % 4));
            case 11 ->
                IntStream.concat(ints(inner), ints(items(depth - 1)))
                        .distinct()
                        .limit(k + 2L)
                        .boxed();
            case 12 ->
                ints(inner)
                        .dropWhile(item -> item < k)
                        .takeWhile(item -> item < 9)
                        .boxed();
            case 13 -> ints(inner).asLongStream().distinct().mapToObj(item -> (int) item);
            case 14 -> inner.flatMapToLong(item -> LongStream.range(k, item)).mapToObj(item -> (int) item);
            default -> inner;
        };
    }

    private static IntStream ints(Stream<Integer> items) {
        return items.mapToInt(item -> item);
    }
}
