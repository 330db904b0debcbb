package dev.grundy.backend.automata;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a rule for the next state into a minimal automaton. */
final class Construction {
    static final int MOST_NODES = 500_000;

    /** What a state becomes on the digit of one track; null if nothing is accepted after it. */
    interface Step<S> {
        @Nullable
        S next(S state, int layer, int digit);
    }

    private final int[] tracks;
    private final int radix;
    private final Budget budget;
    private final List<IntArrayList> layers = new ArrayList<>();
    private final IntArrayList next = new IntArrayList();
    private final BitSet accepting = new BitSet();

    /** The tracks rise, and there is at least one. */
    Construction(int[] tracks, int radix, Budget budget) {
        this.tracks = tracks;
        this.radix = radix;
        this.budget = budget;
    }

    static GaveUp tooLarge() {
        return new GaveUp(
                "an automaton grew past its limit; try smaller coefficients, an exact root for a decimal, fewer variables, or a finite range");
    }

    /**
     * Visits the states that can be reached.
     *
     * @throws GaveUp if they are too many
     */
    <S> Automaton explore(S start, Step<S> step, Predicate<S> accepts) {
        List<Map<S, Integer>> nodes = new ArrayList<>();
        for (int i = 0; i < tracks.length; i++) {
            nodes.add(new HashMap<>());
            layers.add(new IntArrayList());
        }
        List<S> states = new ArrayList<>(List.of(start, start));
        IntArrayList layerOf = IntArrayList.from(0, 0);
        nodes.get(0).put(start, 1);
        next.resize(radix);
        for (int node = 1; node < states.size(); node++) {
            budget.tick();
            if (states.size() > MOST_NODES) {
                throw tooLarge();
            }
            int layer = layerOf.get(node);
            int following = (layer + 1) % tracks.length;
            layers.get(layer).add(node);
            accepting.set(node, layer == 0 && accepts.test(states.get(node)));
            for (int digit = 0; digit < radix; digit++) {
                S target = step.next(states.get(node), layer, digit);
                next.add(
                        target == null
                                ? Automaton.DEAD
                                : nodes.get(following).computeIfAbsent(target, unseen -> {
                                    states.add(unseen);
                                    layerOf.add(following);
                                    return states.size() - 1;
                                }));
            }
        }
        return minimal(states.size());
    }

    /** Moore's refinement, a whole column at a time. Class 0 ends as the nodes from which nothing is accepted. */
    private Automaton minimal(int nodes) {
        int[] classes = IntStream.range(0, nodes)
                .map(node -> accepting.get(node) ? 1 : 0)
                .toArray();
        int count = 0;
        for (int before = -1; count != before; ) {
            budget.check();
            before = count;
            count = 1;
            for (int layer = tracks.length - 1; layer >= 0; layer--) {
                count = refine(layers.get(layer).toArray(), classes, count);
            }
        }
        int[] merged = new int[count * radix];
        BitSet accepted = new BitSet();
        for (int node = 1; node < nodes; node++) {
            accepted.set(classes[node], accepting.get(node));
            for (int digit = 0; digit < radix; digit++) {
                merged[classes[node] * radix + digit] = classes[next.get(node * radix + digit)];
            }
        }
        return classes[1] == Automaton.DEAD
                ? Automaton.FALSE
                : new Automaton(tracks, radix, classes[1], merged, accepted);
    }

    /**
     * Parts a layer's nodes by the classes that they lead to, and numbers the classes from {@code first} in the order
     * of the nodes. So once no class splits, no number changes.
     *
     * @return the next free number
     */
    private int refine(int[] layer, int[] classes, int first) {
        int[] parts =
                Arrays.stream(layer).map(node -> accepting.get(node) ? 1 : 0).toArray();
        LongIntHashMap numbers = new LongIntHashMap();
        for (int digit = 0; digit < radix; digit++) {
            numbers.clear();
            for (int i = 0; i < layer.length; i++) {
                long pair = (long) parts[i] << Integer.SIZE | classes[next.get(layer[i] * radix + digit)];
                parts[i] = pair == 0 ? 0 : numbers.getOrDefault(pair, numbers.size() + 1);
                if (parts[i] > numbers.size()) {
                    numbers.put(pair, parts[i]);
                }
            }
        }
        for (int i = 0; i < layer.length; i++) {
            classes[layer[i]] = parts[i] == 0 ? 0 : first + parts[i] - 1;
        }
        return first + numbers.size();
    }
}
