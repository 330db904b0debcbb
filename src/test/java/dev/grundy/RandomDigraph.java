package dev.grundy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded digraph on the vertices 0 to n - 1, with answers worked out from the definitions. */
public record RandomDigraph(List<List<Integer>> out) {
    public static RandomDigraph acyclic(Random random, int most) {
        return make(random, most, false);
    }

    public static RandomDigraph withCycles(Random random, int most) {
        return make(random, most, true);
    }

    private static RandomDigraph make(Random random, int most, boolean cycles) {
        int size = 1 + random.nextInt(most);
        double density = 0.1 + random.nextDouble() * (cycles ? 0.35 : 0.8);
        List<Integer> rank = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(rank, random);
        return new RandomDigraph(IntStream.range(0, size)
                .mapToObj(v -> IntStream.range(0, size)
                        .filter(w ->
                                random.nextDouble() < (rank.get(w) < rank.get(v) ? density : cycles ? density / 3 : 0))
                        .boxed()
                        .toList())
                .toList());
    }

    public int size() {
        return out.size();
    }

    /** The sum as one digraph, in which (v, w) is the vertex {@code v * other.size() + w}. */
    public RandomDigraph times(RandomDigraph other) {
        int width = other.size();
        return new RandomDigraph(IntStream.range(0, size() * width)
                .mapToObj(p -> Stream.concat(
                                out.get(p / width).stream().map(v -> v * width + p % width),
                                other.out.get(p % width).stream().map(w -> p - p % width + w))
                        .toList())
                .toList());
    }

    /**
     * Backward induction: in round r, the vertices from which play lasts r moves. A draw gets -1. The player
     * to move wins where the number is odd, or under misère where it is even.
     */
    public int[] remoteness(boolean misere) {
        int[] moves = new int[size()];
        Arrays.fill(moves, -1);
        int lost = misere ? 1 : 0;
        for (int round = 0; round <= size(); round++) {
            int[] before = moves.clone();
            for (int v = 0; v < size(); v++) {
                if (before[v] < 0
                        && (out.get(v).stream().anyMatch(w -> before[w] % 2 == lost)
                                || out.get(v).stream().allMatch(w -> before[w] >= 0))) {
                    moves[v] = round;
                }
            }
        }
        return moves;
    }

    public List<String> outcomes(boolean misere) {
        return Arrays.stream(remoteness(misere))
                .mapToObj(moves -> moves < 0 ? "Draw" : (moves % 2 == 0) == misere ? "N" : "P")
                .toList();
    }

    /** The digraph as a script writes it. */
    public String text() {
        return IntStream.range(0, size())
                .mapToObj(v ->
                        v + out.get(v).stream().map(w -> "; " + v + " -> " + w).collect(Collectors.joining()))
                .collect(Collectors.joining("; ", "digraph { ", " }"));
    }
}
