package dev.grundy.method.board;

import dev.grundy.model.board.Condition;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board's moves as masks, filed under a set bit that each needs, so that a state tries only those that may fit. */
final class MoveTable {
    /** One move. Each array has three numbers for each word that it touches: its index, a mask, and the bits under it. */
    private static final class Masks {
        final boolean isTrap;
        final long[] needs;
        final long[][] nogoods;
        final Condition[] others;
        final long[] writes;

        Masks(BitMove move) {
            isTrap = move.isTrap();
            needs = triples(move.needs(), List.of());
            nogoods = move.nogoods().stream()
                    .map(nogood -> triples(nogood, List.of()))
                    .toArray(long[][]::new);
            others = move.others().toArray(new Condition[0]);
            writes = triples(move.writes(), move.toggles());
        }
    }

    final int size;
    private final BitLayout layout;
    private final long[] anchors;

    /** In the order of the bits that they are filed under; the last are those that need none. */
    private final Masks[] moves;

    /** For each bit, the number of its first move. */
    private final int[] starts;

    /** A triple for each move, of its needs in one word. */
    private final long[] firstTests;

    /** Whether those say all. */
    private final boolean isSimple;

    MoveTable(List<BitMove> unfiled, BitLayout layout) {
        this.layout = layout;
        size = unfiled.size();
        anchors = new long[layout.words];
        // A value of a large cell is seldom there, so its bit rules out the most.
        int[] rarity = new int[layout.bits];
        IntStream.range(0, layout.cells())
                .forEach(cell -> layout.bitsOf(cell)
                        .forEach(bit -> rarity[bit] =
                                layout.isMortal(cell) && bit == layout.mainBit(cell) ? 0 : layout.size(cell)));
        Map<Integer, List<BitMove>> filed = unfiled.stream()
                .collect(Collectors.groupingBy(move -> move.needs().stream()
                        .filter(literal -> (literal & 1) == 1)
                        .map(literal -> literal >> 1)
                        .max(Comparator.comparingInt(bit -> rarity[bit]))
                        .orElse(layout.bits)));
        moves = new Masks[size];
        starts = new int[layout.bits + 2];
        firstTests = new long[3 * size];
        int count = 0;
        for (int bit = 0; bit <= layout.bits; bit++) {
            for (BitMove move : filed.getOrDefault(bit, List.of())) {
                moves[count] = new Masks(move);
                System.arraycopy(moves[count].needs, 0, firstTests, 3 * count, Math.min(3, moves[count].needs.length));
                count++;
            }
            starts[bit + 1] = count;
            if (count > starts[bit] && bit < layout.bits) {
                anchors[bit >> 6] |= 1L << bit;
            }
        }
        isSimple = Arrays.stream(moves)
                .allMatch(move -> move.needs.length <= 3 && move.nogoods.length + move.others.length == 0);
    }

    /** Puts the numbers of the moves that can be made into an array of {@link #size}, and counts them. */
    int list(long[] state, int[] found) {
        int count = add(layout.bits, state, found, 0);
        for (int word = 0; word < state.length; word++) {
            for (long bits = state[word] & anchors[word]; bits != 0; bits &= bits - 1) {
                count = add(word << 6 | Long.numberOfTrailingZeros(bits), state, found, count);
            }
        }
        if (isSimple) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (fits(moves[found[i]], state)) {
                found[kept++] = found[i];
            }
        }
        return kept;
    }

    /** It has no branch on the test, which no processor could foresee. */
    private int add(int bit, long[] state, int[] found, int before) {
        int count = before;
        for (int move = starts[bit], end = starts[bit + 1]; move != end; move++) {
            long wrong = (state[(int) firstTests[3 * move]] & firstTests[3 * move + 1]) ^ firstTests[3 * move + 2];
            found[count] = move;
            count += (int) (~(wrong | -wrong) >>> 63);
        }
        return count;
    }

    boolean isTrap(int move) {
        return moves[move].isTrap;
    }

    void make(int move, long[] state) {
        long[] writes = moves[move].writes;
        for (int i = 0; i < writes.length; i += 3) {
            int word = (int) writes[i];
            state[word] = (state[word] & ~writes[i + 1]) ^ writes[i + 2];
        }
    }

    private boolean fits(Masks move, long[] state) {
        for (long[] nogood : move.nogoods) {
            if (holds(nogood, state)) {
                return false;
            }
        }
        boolean fits = move.needs.length <= 3 || holds(move.needs, state);
        for (int i = 0; fits && i < move.others.length; i++) {
            fits = layout.holds(move.others[i], state);
        }
        return fits;
    }

    private static boolean holds(long[] cube, long[] state) {
        for (int i = 0; i < cube.length; i += 3) {
            if ((state[(int) cube[i]] & cube[i + 1]) != cube[i + 2]) {
                return false;
            }
        }
        return true;
    }

    private static long[] triples(List<Integer> literals, List<Integer> toggles) {
        SortedMap<Integer, long[]> words = new TreeMap<>();
        for (int literal : Stream.concat(literals.stream(), toggles.stream()).toList()) {
            long[] triple = words.computeIfAbsent(literal >> 7, word -> new long[] {word, 0, 0});
            triple[1] |= toggles.contains(literal) ? 0 : 1L << (literal >> 1);
            triple[2] |= (long) (literal & 1) << (literal >> 1);
        }
        return words.values().stream().flatMapToLong(Arrays::stream).toArray();
    }
}
