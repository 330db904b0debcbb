package dev.grundy.method.board;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import dev.grundy.engine.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds permutations of the bits that map the moves onto themselves. Colour refinement with single bits picked out
 * (McKay) only suggests them: each is then checked against the moves.
 */
final class Automorphisms {
    /** About the most literals that refinement reads in all. */
    private static final long EFFORT = 20_000_000;

    private final Set<BitMove> moves;
    private final int bits;
    private final Budget budget;

    /** Each move's lists of literals: its needs, writes and toggles, and then its nogoods. */
    private final int[][][] lists;

    private long effortLeft = EFFORT;

    private Automorphisms(List<BitMove> moves, int bits, Budget budget) {
        this.moves = new HashSet<>(moves);
        this.bits = bits;
        this.budget = budget;
        this.lists = moves.stream()
                .map(move -> Stream.concat(
                                Stream.of(move.needs(), move.writes(), move.toggles()), move.nogoods().stream())
                        .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                        .toArray(int[][]::new))
                .toArray(int[][][]::new);
    }

    /** A group of at most so many, without its identity. Those that move few bits would cost more than they save. */
    static List<int[]> of(List<BitMove> moves, int bits, int most, Budget budget) {
        List<List<Integer>> generators = new ArrayList<>();
        Set<List<Integer>> group = Set.of();
        for (List<Integer> next : new Automorphisms(moves, bits, budget).search()) {
            Set<List<Integer>> larger = 4 * moved(next) < bits || group.contains(next)
                    ? null
                    : closure(
                            Stream.concat(generators.stream(), Stream.of(next)).toList(), most);
            if (larger != null) {
                generators.add(next);
                group = larger;
            }
        }
        return group.stream()
                .filter(each -> moved(each) > 0)
                .map(each -> each.stream().mapToInt(Integer::intValue).toArray())
                .toList();
    }

    private static long moved(List<Integer> permutation) {
        return IntStream.range(0, permutation.size())
                .filter(bit -> permutation.get(bit) != bit)
                .count();
    }

    private static @Nullable Set<List<Integer>> closure(List<List<Integer>> generators, int most) {
        Set<List<Integer>> group = new LinkedHashSet<>();
        for (Deque<List<Integer>> unseen = new ArrayDeque<>(generators); !unseen.isEmpty() && group.size() <= most; ) {
            List<Integer> next = unseen.remove();
            if (group.add(next)) {
                generators.forEach(generator ->
                        unseen.add(next.stream().map(generator::get).toList()));
            }
        }
        return group.size() <= most ? group : null;
    }

    /** At each step of one way to tell all bits apart, it tries the other bits that might have been picked. */
    private List<List<Integer>> search() {
        List<long[]> steps = new ArrayList<>();
        List<Integer> picks = new ArrayList<>();
        long[] colours = refined(new long[bits]);
        for (int pick = firstAlike(colours); pick >= 0 && effortLeft > 0; pick = firstAlike(colours)) {
            steps.add(colours);
            picks.add(pick);
            colours = picked(colours, pick, steps.size());
        }
        List<List<Integer>> found = new ArrayList<>();
        for (int step = 0; step < steps.size(); step++) {
            for (int bit = picks.get(step) + 1; bit < bits && effortLeft > 0; bit++) {
                if (steps.get(step)[bit] == steps.get(step)[picks.get(step)]) {
                    long[] other = picked(steps.get(step), bit, step + 1);
                    for (int later = step + 1; later < steps.size(); later++) {
                        other = picked(
                                other, Math.max(0, indexOf(other, steps.get(later)[picks.get(later)])), later + 1);
                    }
                    List<Integer> image = matching(colours, other);
                    if (new HashSet<>(image).size() == bits && !image.contains(-1) && keepsMoves(image)) {
                        found.add(image);
                    }
                }
            }
        }
        found.sort(Comparator.comparingLong(each -> -moved(each)));
        return found;
    }

    private boolean keepsMoves(List<Integer> image) {
        effortLeft -= 100L * moves.size();
        return moves.stream().allMatch(move -> moves.contains(move.mapped(image::get)));
    }

    private static List<Integer> matching(long[] from, long[] to) {
        return Arrays.stream(from).mapToObj(colour -> indexOf(to, colour)).toList();
    }

    private static int indexOf(long[] colours, long colour) {
        return IntStream.range(0, colours.length)
                .filter(bit -> colours[bit] == colour)
                .findFirst()
                .orElse(-1);
    }

    /** The first bit that shares its colour; negative if none does. */
    private static int firstAlike(long[] colours) {
        LongHashSet later = new LongHashSet();
        int first = -1;
        for (int bit = colours.length - 1; bit >= 0; bit--) {
            first = later.add(colours[bit]) ? first : bit;
        }
        return first;
    }

    private long[] picked(long[] colours, int bit, int step) {
        long[] copy = colours.clone();
        copy[bit] = mix(copy[bit] + step);
        return refined(copy);
    }

    /** Recolours each bit by the moves that name it, until that tells no more bits apart. */
    private long[] refined(long[] start) {
        long[] colours = start;
        for (int before = 0, now = LongHashSet.from(colours).size();
                now > before && now < bits && effortLeft > 0;
                before = now, now = LongHashSet.from(colours).size()) {
            long[] next = new long[bits];
            for (int bit = 0; bit < bits; bit++) {
                next[bit] = mix(colours[bit]);
            }
            for (int[][] move : lists) {
                recolour(move, colours, next);
            }
            effortLeft -= bits;
            colours = next;
        }
        return colours;
    }

    private void recolour(int[][] move, long[] colours, long[] next) {
        budget.tick();
        long[] parts = new long[move.length];
        long whole = 0;
        for (int i = 0; i < move.length; i++) {
            parts[i] = Math.min(i, 3);
            for (int literal : move[i]) {
                parts[i] += mix(colours[literal >> 1] + (literal & 1));
            }
            whole += mix(parts[i]);
            effortLeft -= move[i].length + 1;
        }
        for (int i = 0; i < move.length; i++) {
            for (int literal : move[i]) {
                next[literal >> 1] += mix(mix(whole) + parts[i] + (literal & 1));
            }
        }
    }

    private static long mix(long n) {
        return BitMixer.mix64(n + 0x9E3779B97F4A7C15L);
    }
}
