package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A translation that keeps the value of every state whose bits lie in a domain, such as "one column left" for the pieces
 * that avoid the first column. The cells' places only suggest it: it is then checked against the moves.
 */
final class Shift {
    private static final int MOST_NUMBERS = 6;

    /** How many bits one step goes down. */
    private final int distance;

    /** Item i is the bits that cannot go down by 2^i steps. */
    private final long[][] stuck;

    private Shift(int distance, BitSet domain, int words) {
        this.distance = distance;
        List<long[]> levels = new ArrayList<>();
        for (BitSet free = (BitSet) domain.clone(); !free.isEmpty(); ) {
            levels.add(Arrays.stream(Arrays.copyOf(free.toLongArray(), words))
                    .map(word -> ~word)
                    .toArray());
            int far = distance << (levels.size() - 1);
            BitSet before = free;
            free = before.stream().filter(bit -> before.get(bit - far)).collect(BitSet::new, BitSet::set, BitSet::or);
        }
        this.stuck = levels.toArray(new long[0][]);
    }

    /** Shifts that lower different numbers in the cells' places. */
    static List<Shift> of(Board board, BitLayout layout, List<BitMove> moves, Budget budget) {
        Map<List<Value>, Integer> cells = new LinkedHashMap<>();
        board.cells().forEach(cell -> cells.put(flat(cell.place()), cells.size()));
        int numbers = cells.keySet().stream()
                .mapToInt(place ->
                        (int) place.stream().filter(Int.class::isInstance).count())
                .max()
                .orElse(0);
        List<Shift> shifts = new ArrayList<>();
        int used = 0;
        for (int axes = 1; numbers <= MOST_NUMBERS && cells.size() == layout.cells() && axes < 1 << numbers; axes++) {
            budget.tick(cells.size());
            Shift shift = (axes & used) == 0 ? along(axes, cells, layout, moves) : null;
            if (shift != null) {
                shifts.add(shift);
                used |= axes;
            }
        }
        return shifts;
    }

    private static @Nullable Shift along(
            int axes, Map<List<Value>, Integer> cells, BitLayout layout, List<BitMove> moves) {
        Map<Integer, BitSet> byDistance = new TreeMap<>();
        cells.forEach((place, cell) -> {
            Integer image = cells.get(lowered(place, axes));
            if (image != null && image < cell && layout.size(image) == layout.size(cell) && layout.size(cell) > 1) {
                layout.bitsOf(cell)
                        .forEach(byDistance.computeIfAbsent(
                                layout.mainBit(cell) - layout.mainBit(image), unseen -> new BitSet())::set);
            }
        });
        Map.Entry<Integer, BitSet> commonest = byDistance.entrySet().stream()
                .max(Comparator.comparingInt(entry -> entry.getValue().cardinality()))
                .orElse(null);
        if (commonest == null
                || 3 * commonest.getValue().cardinality() < layout.bits
                || commonest.getValue().nextSetBit(0) < commonest.getKey()) {
            return null;
        }
        int distance = commonest.getKey();
        BitSet domain = commonest.getValue();
        Set<BitMove> from = within(moves, domain);
        return from.stream().allMatch(move -> move.staysIn(domain))
                        && from.stream()
                                .map(move -> move.mapped(bit -> bit - distance))
                                .collect(Collectors.toSet())
                                .equals(within(moves, domain.get(distance, layout.bits)))
                ? new Shift(distance, domain, layout.words)
                : null;
    }

    private static Set<BitMove> within(List<BitMove> moves, BitSet bits) {
        return moves.stream()
                .map(move -> move.within(bits))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private static List<Value> flat(List<Value> place) {
        return place.stream()
                .flatMap(part -> part instanceof Stored items ? flat(items.list()).stream() : Stream.of(part))
                .toList();
    }

    /** A place with some of its numbers, which are given as bits, 1 less. */
    private static List<Value> lowered(List<Value> place, int axes) {
        List<Value> lowered = new ArrayList<>();
        int left = axes;
        for (Value part : place) {
            lowered.add(part instanceof Int n ? Int.of(n.value() - (left & 1)) : part);
            left >>= part instanceof Int ? 1 : 0;
        }
        return lowered;
    }

    /** Takes a state as far down as it goes. */
    void slide(long[] state) {
        if (!isFree(state, stuck[0])) {
            return;
        }
        for (int level = stuck.length - 1; level >= 0; level--) {
            if (isFree(state, stuck[level])) {
                lower(state, distance << level);
            }
        }
    }

    private static boolean isFree(long[] state, long[] stuck) {
        long caught = 0;
        for (int word = 0; word < state.length; word++) {
            caught |= state[word] & stuck[word];
        }
        return caught == 0;
    }

    private static void lower(long[] state, int far) {
        for (int word = 0, from = far >> 6; word < state.length; word++, from++) {
            long low = from < state.length ? state[from] >>> far : 0;
            state[word] = from + 1 < state.length ? low | state[from + 1] << 1 << ~far : low;
        }
    }
}
