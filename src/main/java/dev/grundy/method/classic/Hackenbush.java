package dev.grundy.method.classic;

import dev.grundy.method.Answer;
import dev.grundy.method.Derivation;
import dev.grundy.method.Sentence;
import dev.grundy.method.Shortcut;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Green Hackenbush. By the fusion principle, the vertices of a cycle may be fused, which makes each of its edges a loop,
 * of value 1. That leaves a tree. By the colon principle, branches that meet are worth a stalk of their nim-sum.
 */
final class Hackenbush implements Shortcut.Values, Shortcut.Derivations {
    private static final int LONGEST_LIST = 100;

    /** The vertices that are fused into one, with its loops and the edges that rise from it. */
    private static final class Knot {
        final List<Value> vertices = new ArrayList<>(1);
        final List<Bridge> bridges = new ArrayList<>(1);
        int loops;
        long value;

        /** The least depth that an edge from within it leads back to. */
        int reaches;

        /** The larger takes in the smaller, so that a long cycle is not copied at each of its vertices. */
        Knot fusedWith(Knot other) {
            if (other.vertices.size() > vertices.size()) {
                return other.fusedWith(this);
            }
            vertices.addAll(other.vertices);
            bridges.addAll(other.bridges);
            loops += other.loops;
            value ^= other.value;
            reaches = Math.min(reaches, other.reaches);
            return this;
        }

        /** What it becomes, at that depth, with an edge up to another knot. */
        Knot carrying(Knot top, Link link, int depth) {
            if (top.reaches > depth) {
                bridges.add(new Bridge(link, top));
                value ^= top.value + 1;
                return this;
            }
            Knot fused = fusedWith(top);
            fused.addLoop(depth);
            return fused;
        }

        void addLoop(int depth) {
            loops++;
            value ^= 1;
            reaches = Math.min(reaches, depth);
        }

        Value name() {
            return Collections.min(vertices, Order::compare);
        }
    }

    /** An edge that is on no cycle, and what it holds up. */
    private record Bridge(Link link, Knot top) {
        long stalk() {
            return top.value + 1;
        }
    }

    private record Link(int index, Value from, Value to) {
        String name() {
            return Spelling.brief(from) + "-" + Spelling.brief(to);
        }
    }

    /** One depth-first search from the ground, on a stack of its own. */
    private static final class Climb {
        private final Map<Value, List<Link>> links = new HashMap<>();
        private final Map<Value, Integer> depths = new HashMap<>();
        private final BitSet visited = new BitSet();

        static Knot ground(Value state) {
            Climb climb = new Climb();
            Stored edges = (Stored) state;
            for (int i = 0; i < edges.size(); i++) {
                Tuple edge = (Tuple) edges.get(i);
                climb.add(new Link(i, edge.get(0), edge.get(1)));
                climb.add(new Link(i, edge.get(1), edge.get(0)));
            }
            return climb.fromTheGround();
        }

        private void add(Link link) {
            links.computeIfAbsent(link.from, unseen -> new ArrayList<>()).add(link);
        }

        /** A vertex on the path from the ground, with the edge that led to it and those that are left to try. */
        private record Step(@Nullable Link below, Iterator<Link> ahead) {}

        private Knot fromTheGround() {
            Deque<Step> path = new ArrayDeque<>();
            Deque<Knot> knots = new ArrayDeque<>();
            path.push(enter(Int.ZERO, null, knots));
            while (true) {
                Step step = path.element();
                if (step.ahead.hasNext()) {
                    Link link = step.ahead.next();
                    if (!visited.get(link.index)) {
                        visited.set(link.index);
                        Integer known = depths.get(link.to);
                        if (known == null) {
                            path.push(enter(link.to, link, knots));
                        } else {
                            knots.element().addLoop(known);
                        }
                    }
                } else if (step.below == null) {
                    return knots.pop();
                } else {
                    path.pop();
                    Knot top = knots.pop();
                    knots.push(knots.pop().carrying(top, step.below, path.size() - 1));
                }
            }
        }

        private Step enter(Value vertex, @Nullable Link below, Deque<Knot> knots) {
            Knot knot = new Knot();
            knot.vertices.add(vertex);
            knot.reaches = knots.size();
            depths.put(vertex, knots.size());
            knots.push(knot);
            return new Step(below, links.getOrDefault(vertex, List.of()).iterator());
        }
    }

    @Override
    public Answer<BigInteger> value(Value state) {
        return Answer.because(
                BigInteger.valueOf(Climb.ground(state).value), () -> "by the colon and fusion principles");
    }

    @Override
    public Derivation derive(Value state) {
        Knot ground = Climb.ground(state);
        List<Bridge> bridges = new ArrayList<>();
        downwards(ground, bridges);
        List<Knot> knots = Stream.concat(bridges.stream().map(Bridge::top), Stream.of(ground))
                .toList();
        List<Derivation.Step> steps = new ArrayList<>();
        Map<Value, Value> fused = new HashMap<>();
        for (Knot knot : knots) {
            if (knot.vertices.size() > 1) {
                Value name = knot.name();
                knot.vertices.forEach(vertex -> fused.put(vertex, name));
                steps.add(fusion(knot));
            }
        }
        if (!steps.isEmpty()) {
            steps.add(new Derivation.Step(Sentence.words("That leaves a tree with loops:"), renamed(state, fused)));
        }
        if (knots.stream().anyMatch(knot -> knot.loops > 0)) {
            steps.add(Derivation.Step.of("A loop is worth a stalk of 1, so two loops at a vertex cancel."));
        }
        bridges.stream()
                .filter(bridge -> bridge.top.loops > 0 || bridge.top.bridges.size() > 1)
                .forEach(bridge -> steps.add(colon(bridge)));
        steps.add(Derivation.Step.of("What stands on the ground is a sum of stalks, and a stalk is a Nim heap."));
        return Derivation.nimSum(steps, stalks(ground));
    }

    /** Each bridge after all that it holds up. */
    private static void downwards(Knot knot, List<Bridge> bridges) {
        knot.bridges.sort(Comparator.comparingInt(bridge -> bridge.link.index));
        for (Bridge bridge : knot.bridges) {
            downwards(bridge.top, bridges);
            bridges.add(bridge);
        }
    }

    private static Derivation.Step fusion(Knot knot) {
        return Derivation.Step.of(
                "Fusion: cycles join the vertices $%s$. Fuse them into %s, and the %s edges among them become loops.",
                Spelling.brief(SetValue.of(knot.vertices), LONGEST_LIST),
                knot.name().equals(Int.ZERO) ? "the ground" : "vertex " + Spelling.brief(knot.name()),
                knot.loops);
    }

    private static Derivation.Step colon(Bridge below) {
        Knot knot = below.top;
        List<String> branches = new ArrayList<>();
        knot.bridges.forEach(bridge -> branches.add("a stalk of " + bridge.stalk()));
        if (knot.loops > 0) {
            branches.add(English.count(knot.loops, "loop") + " (worth " + knot.loops % 2 + ")");
        }
        String sum = Derivation.xor(Stream.concat(
                knot.bridges.stream().map(Bridge::stalk), knot.loops > 0 ? Stream.of(knot.loops % 2) : Stream.of()));
        return Derivation.Step.of(
                "Colon: vertex %s carries %s. Put in %s place a stalk of $%s$. With the edge %s below, that is a stalk of %s.",
                Spelling.brief(knot.name()),
                Sentence.list(branches.stream().map(Sentence::words).toList()),
                knot.bridges.size() + knot.loops == 1 ? "its" : "their",
                branches.size() == 1 ? sum : sum + " = " + knot.value,
                below.link.name(),
                below.stalk());
    }

    private static List<Derivation.Term> stalks(Knot ground) {
        List<Derivation.Term> terms = new ArrayList<>();
        for (Bridge bridge : ground.bridges) {
            terms.add(new Derivation.Term(
                    Sentence.words("stalk from edge " + bridge.link.name()), BigInteger.valueOf(bridge.stalk())));
        }
        if (ground.loops > 0) {
            terms.add(new Derivation.Term(
                    Sentence.words(English.count(ground.loops, "loop")), BigInteger.valueOf(ground.loops % 2)));
        }
        return terms;
    }

    private static Value renamed(Value state, Map<Value, Value> names) {
        return ListValue.of(((Stored) state)
                .list().stream()
                        .map(edge -> Tuple.of(((Tuple) edge)
                                .list().stream()
                                        .map(end -> names.getOrDefault(end, end))
                                        .toList()))
                        .toList());
    }
}
