package dev.grundy.model.game;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A digit of a take-and-break code: how many non-empty heaps a move may leave.
 *
 * @param counts the numbers of heaps that are allowed
 * @param andFrom every number from this one on is allowed too; {@link #NEVER} if there is none
 */
public record Digit(Set<Integer> counts, int andFrom, Sizes sizes) {
    public static final int NEVER = Integer.MAX_VALUE;

    /** What is asked of the sizes, where two or more heaps are left. */
    public enum Sizes {
        ANY,
        ALL_UNEQUAL,
        NOT_ALL_EQUAL,
        ALL_EQUAL
    }

    /** Bit i of the number allows leaving i heaps. */
    public static Digit of(int bits, Sizes sizes) {
        Set<Integer> counts = new TreeSet<>();
        for (int count = 0; bits >> count != 0; count++) {
            if ((bits >> count & 1) != 0) {
                counts.add(count);
            }
        }
        return new Digit(counts, NEVER, sizes);
    }

    public boolean allows(int count) {
        return count >= andFrom || counts.contains(count);
    }

    /** The most heaps that a move may leave; -1 if there is no move. */
    public int mostHeaps() {
        return andFrom != NEVER ? NEVER : counts.isEmpty() ? -1 : Collections.max(counts);
    }

    /** Whether a move may leave these heaps, which are ascending. */
    public boolean allows(List<BigInteger> heaps) {
        long distinct = heaps.stream().distinct().count();
        return allows(heaps.size())
                && (heaps.size() < 2
                        || switch (sizes) {
                            case ANY -> true;
                            case ALL_UNEQUAL -> distinct == heaps.size();
                            case NOT_ALL_EQUAL -> distinct > 1;
                            case ALL_EQUAL -> distinct == 1;
                        });
    }

    /** Tells each way to leave {@code rest} chips in two or more heaps, ascending. The array is reused. */
    public void forEachSplit(int rest, Consumer<int[]> action) {
        int most = Math.min(rest, mostHeaps());
        if (sizes == Sizes.ALL_EQUAL) {
            for (int d = 1; (long) d * d <= rest; d++) {
                if (rest % d == 0) {
                    equalHeaps(d, rest / d, action);
                    equalHeaps(d * d == rest ? 0 : rest / d, d, action);
                }
            }
            return;
        }
        for (int count = 2; count <= most; count++) {
            if (allows(count)) {
                partition(new int[count], 0, rest, action);
            }
        }
    }

    private void equalHeaps(int count, int size, Consumer<int[]> action) {
        if (count >= 2 && allows(count)) {
            int[] heaps = new int[count];
            Arrays.fill(heaps, size);
            action.accept(heaps);
        }
    }

    private void partition(int[] heaps, int index, int rest, Consumer<int[]> action) {
        int gap = sizes == Sizes.ALL_UNEQUAL ? 1 : 0;
        long left = (long) heaps.length - index;
        if (left == 1) {
            heaps[index] = rest;
            if (sizes != Sizes.NOT_ALL_EQUAL || heaps[0] != rest) {
                action.accept(heaps);
            }
            return;
        }
        long largest = (rest - gap * left * (left - 1) / 2) / left;
        for (int size = index == 0 ? 1 : heaps[index - 1] + gap; size <= largest; size++) {
            heaps[index] = size;
            partition(heaps, index + 1, rest - size, action);
        }
    }
}
