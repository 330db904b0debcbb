package dev.grundy.backend.automata;

import com.carrotsearch.hppc.IntArrayList;
import dev.grundy.engine.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The operations of logic on the automata of one numeration. */
final class Relations {
    /** How many nodes the subsets of one projection may hold in all. */
    private static final int MOST_MEMBERS = 20_000_000;

    /** What a state becomes on a column of digits; null if nothing is accepted after it. */
    interface Columns<S> {
        @Nullable
        S next(S state, int[] column);
    }

    private record Partial<S>(S state, List<Integer> digits) {}

    private final Numeration numeration;
    private final Budget budget;

    Relations(Numeration numeration, Budget budget) {
        this.numeration = numeration;
        this.budget = budget;
    }

    Numeration numeration() {
        return numeration;
    }

    /** The automaton of a rule that reads one digit at a time, on tracks that rise. Only greedy digits are kept. */
    <S> Automaton byDigits(int[] tracks, S start, Construction.Step<S> step, Predicate<S> accepts) {
        return greedy(explore(tracks, start, step, accepts));
    }

    /** The same for a rule that reads columns, whose tracks may come in any order, and repeat. */
    <S> Automaton byColumns(int[] tracks, S start, Columns<S> columns, Predicate<S> accepts) {
        int[] rising = Arrays.stream(tracks).distinct().sorted().toArray();
        return byDigits(
                rising,
                new Partial<>(start, List.of()),
                (partial, layer, digit) -> {
                    List<Integer> digits = new ArrayList<>(partial.digits);
                    digits.add(digit);
                    if (digits.size() < rising.length) {
                        return new Partial<>(partial.state, digits);
                    }
                    int[] column = new int[tracks.length];
                    Arrays.setAll(column, i -> digits.get(Arrays.binarySearch(rising, tracks[i])));
                    S next = columns.next(partial.state, column);
                    return next == null ? null : new Partial<>(next, List.of());
                },
                partial -> accepts.test(partial.state));
    }

    /** An automaton that was made for the tracks 0, 1, 2 and so on, applied to others. */
    Automaton applied(Automaton relation, int... tracks) {
        int[] own = Arrays.stream(relation.tracks()).map(i -> tracks[i]).toArray();
        if (IntStream.range(1, own.length).allMatch(i -> own[i - 1] < own[i])) {
            return relation.on(own);
        }
        return byColumns(
                own, relation.start(), (state, column) -> alive(relation.next(state, column)), relation::accepts);
    }

    private static @Nullable Integer alive(int node) {
        return node == Automaton.DEAD ? null : node;
    }

    Automaton and(Automaton a, Automaton b) {
        if (a.tracks().length == 0 || b.tracks().length == 0) {
            return a.isEmpty() || b.isEmpty() ? Automaton.FALSE : a.tracks().length == 0 ? b : a;
        }
        return product(a, b, (x, y) -> x && y);
    }

    Automaton or(Automaton a, Automaton b) {
        if (a.tracks().length == 0 || b.tracks().length == 0) {
            return a.isEmpty() ? b : b.isEmpty() ? a : Automaton.TRUE;
        }
        Automaton union = product(a, b, (x, y) -> x || y);
        return Arrays.equals(a.tracks(), b.tracks()) ? union : greedy(union);
    }

    Automaton not(Automaton a) {
        return a.tracks().length == 0
                ? Automaton.of(a.isEmpty())
                : product(everything(a.tracks()), a, (x, y) -> x && !y);
    }

    private Automaton greedy(Automaton a) {
        return numeration.b() == 0 || a.isEmpty() ? a : and(a, everything(a.tracks()));
    }

    /** All tuples. The state has a bit for each track whose next digit is restricted. */
    private Automaton everything(int[] tracks) {
        return explore(
                tracks,
                BigInteger.ZERO,
                (bits, layer, digit) -> {
                    Boolean restricts = numeration.restricts(bits.testBit(layer), digit);
                    return restricts == null ? null : restricts ? bits.setBit(layer) : bits.clearBit(layer);
                },
                bits -> bits.signum() == 0 || numeration.mayEndRestricted());
    }

    /** The connective must be false where both are. */
    private Automaton product(Automaton a, Automaton b, BiPredicate<Boolean, Boolean> connective) {
        int[] tracks = IntStream.concat(Arrays.stream(a.tracks()), Arrays.stream(b.tracks()))
                .distinct()
                .sorted()
                .toArray();
        boolean needsA = !connective.test(false, true);
        boolean needsB = !connective.test(true, false);
        return explore(
                tracks,
                new Pair(a.start(), b.start()),
                (pair, layer, digit) -> {
                    int x = a.reads(tracks[layer]) ? a.next(pair.x, digit) : pair.x;
                    int y = b.reads(tracks[layer]) ? b.next(pair.y, digit) : pair.y;
                    return (needsA && x == Automaton.DEAD) || (needsB && y == Automaton.DEAD) ? null : new Pair(x, y);
                },
                pair -> connective.test(a.accepts(pair.x), b.accepts(pair.y)));
    }

    private record Pair(int x, int y) {
        @Override
        public int hashCode() {
            return x * 1_000_003 + y;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair && x == pair.x && y == pair.y;
        }
    }

    /** That some numbers on the hidden tracks satisfy a relation. */
    Automaton exists(IntPredicate hidden, Automaton a) {
        int[] all = a.tracks();
        int[] kept =
                IntStream.range(0, all.length).filter(i -> !hidden.test(all[i])).toArray();
        if (kept.length == 0 || kept.length == all.length) {
            return kept.length == 0 ? Automaton.of(!a.isEmpty()) : a;
        }
        long[] members = {0};
        Construction.Step<IntArrayList> step = (nodes, layer, digit) -> {
            IntArrayList reached = nodes;
            int end = layer + 1 < kept.length ? kept[layer + 1] : all.length;
            for (int i = layer == 0 ? 0 : kept[layer]; i < end; i++) {
                reached = i == kept[layer]
                        ? after(a, reached, digit, digit)
                        : after(a, reached, 0, numeration.radix() - 1);
            }
            members[0] += reached.size();
            if (members[0] > MOST_MEMBERS) {
                throw Construction.tooLarge();
            }
            return reached.isEmpty() ? null : reached;
        };
        // A hidden number may be longer than all the others, so start from wherever their leading zeros lead.
        IntArrayList start = IntArrayList.from(a.start());
        for (int size = 0; size != start.size(); ) {
            size = start.size();
            for (int layer = 0; layer < kept.length; layer++) {
                start = Objects.requireNonNull(step.next(start, layer, 0));
            }
        }
        return explore(
                Arrays.stream(kept).map(i -> all[i]).toArray(),
                start,
                step,
                nodes -> Arrays.stream(nodes.toArray()).anyMatch(a::accepts));
    }

    /** The nodes, in order, that some nodes lead to on a range of digits. */
    private static IntArrayList after(Automaton a, IntArrayList nodes, int lowest, int highest) {
        int[] targets = new int[nodes.size() * (highest - lowest + 1)];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = a.next(nodes.get(i % nodes.size()), lowest + i / nodes.size());
        }
        Arrays.sort(targets);
        IntArrayList distinct = new IntArrayList(targets.length);
        for (int i = 0; i < targets.length; i++) {
            if (targets[i] != (i == 0 ? Automaton.DEAD : targets[i - 1])) {
                distinct.add(targets[i]);
            }
        }
        return distinct;
    }

    private <S> Automaton explore(int[] tracks, S start, Construction.Step<S> step, Predicate<S> accepts) {
        return new Construction(tracks, numeration.radix(), budget).explore(start, step, accepts);
    }
}
