package dev.grundy.method.board;

import dev.grundy.model.board.Condition;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A play or a trap, on bits. Its lists hold literals in ascending order. A literal is twice a bit's place, plus 1 if
 * the bit is set.
 *
 * @param others conditions on cells, which no map of the bits is known to keep
 */
record BitMove(
        List<Integer> needs,
        Set<List<Integer>> nogoods,
        List<Condition> others,
        List<Integer> writes,
        List<Integer> toggles,
        boolean isTrap) {
    static int literal(int bit, boolean isSet) {
        return 2 * bit + (isSet ? 1 : 0);
    }

    static boolean holds(int literal, long[] state) {
        return (state[literal >> 7] >>> (literal >> 1) & 1) == (literal & 1);
    }

    /** The same move on other bits. */
    BitMove mapped(IntUnaryOperator image) {
        return changed(
                literals -> literals.stream()
                        .map(literal -> 2 * image.applyAsInt(literal >> 1) + (literal & 1))
                        .sorted()
                        .toList(),
                nogoods);
    }

    /** The move where all but some bits are 0; null if it cannot be made there. */
    @Nullable
    BitMove within(BitSet bits) {
        Predicate<List<Integer>> mayHold =
                cube -> cube.stream().allMatch(literal -> (literal & 1) == 0 || bits.get(literal >> 1));
        // A bit outside that it sets is kept, so that the move equals none that stays inside.
        return mayHold.test(needs)
                ? changed(
                        literals -> literals.stream()
                                .filter(literal -> (literal & 1) == 1 || bits.get(literal >> 1))
                                .toList(),
                        nogoods.stream().filter(mayHold).toList())
                : null;
    }

    /** Whether it sets no other bits than these. */
    boolean staysIn(BitSet bits) {
        return Stream.concat(writes.stream(), toggles.stream())
                .allMatch(literal -> (literal & 1) == 0 || bits.get(literal >> 1));
    }

    private BitMove changed(UnaryOperator<List<Integer>> change, Collection<List<Integer>> kept) {
        return new BitMove(
                change.apply(needs),
                kept.stream().map(change).collect(Collectors.toSet()),
                others,
                change.apply(writes),
                change.apply(toggles),
                isTrap);
    }
}
