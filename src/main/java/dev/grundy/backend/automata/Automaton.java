package dev.grundy.backend.automata;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A minimal deterministic automaton for a set of tuples of natural numbers, one on each track. It reads a column one
 * digit at a time, so its nodes lie in a layer for each track, and its size need not grow with the number of possible
 * columns. The nodes between columns are its states. It accepts only greedy digits, after any number of zero columns.
 */
final class Automaton {
    /** The node from which nothing is accepted. It belongs to every layer. */
    static final int DEAD = 0;

    static final Automaton FALSE = new Automaton(new int[0], 0, DEAD, new int[0], new BitSet());
    static final Automaton TRUE = new Automaton(new int[0], 0, 1, new int[0], BitSet.valueOf(new long[] {2}));

    private final int[] tracks;
    private final int radix;
    private final int start;
    private final int[] next;
    private final BitSet accepting;

    Automaton(int[] tracks, int radix, int start, int[] next, BitSet accepting) {
        this.tracks = tracks;
        this.radix = radix;
        this.start = start;
        this.next = next;
        this.accepting = accepting;
    }

    static Automaton of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** The names of its tracks, in rising order. */
    int[] tracks() {
        return tracks.clone();
    }

    boolean reads(int track) {
        return Arrays.binarySearch(tracks, track) >= 0;
    }

    /** The same automaton on other tracks, which rise too. */
    Automaton on(int[] others) {
        return new Automaton(others, radix, start, next, accepting);
    }

    boolean isEmpty() {
        return start == DEAD;
    }

    int start() {
        return start;
    }

    int next(int node, int digit) {
        return next[node * radix + digit];
    }

    int next(int state, int[] column) {
        int node = state;
        for (int digit : column) {
            node = next(node, digit);
        }
        return node;
    }

    boolean accepts(int state) {
        return accepting.get(state);
    }

    boolean accepts(Numeration numeration, IntFunction<BigInteger> numberOnTrack) {
        List<BigInteger> numbers = Arrays.stream(tracks).mapToObj(numberOnTrack).toList();
        int length = numbers.stream()
                .mapToInt(n -> numeration.digits(n).length)
                .max()
                .orElse(0);
        List<int[]> rows =
                numbers.stream().map(n -> numeration.digits(n, length)).toList();
        int node = start;
        for (int place = 0; place < length; place++) {
            for (int[] row : rows) {
                node = next(node, row[place]);
            }
        }
        return accepts(node);
    }

    /** The numbers, by track, in the first of the shortest words that it accepts; it must not be empty. */
    Map<Integer, BigInteger> shortest(Numeration numeration) {
        Map<Integer, Integer> reachedBy = new HashMap<>(Map.of(start, -1));
        Queue<Integer> open = new ArrayDeque<>();
        int node = start;
        for (; !accepts(node); node = open.remove()) {
            for (int digit = 0; digit < radix; digit++) {
                if (reachedBy.putIfAbsent(next(node, digit), node * radix + digit) == null) {
                    open.add(next(node, digit));
                }
            }
        }
        List<Integer> word = new ArrayList<>();
        for (; node != start; node = Objects.requireNonNull(reachedBy.get(node)) / radix) {
            word.add(Objects.requireNonNull(reachedBy.get(node)) % radix);
        }
        Collections.reverse(word);
        Map<Integer, BigInteger> numbers = new HashMap<>();
        for (int layer = 0; layer < tracks.length; layer++) {
            int[] digits = IntStream.iterate(layer, i -> i < word.size(), i -> i + tracks.length)
                    .map(word::get)
                    .toArray();
            numbers.put(tracks[layer], numeration.value(digits));
        }
        return numbers;
    }
}
