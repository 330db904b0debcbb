package dev.grundy.model.board;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.grundy.engine.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the conditions of one board. */
public final class Conditions {
    private record Node(int cell, List<Condition> branches) {}

    private final Budget budget;
    private final Map<Node, Condition> nodes = new HashMap<>();
    private final Map<Condition, Condition> negations = new HashMap<>();
    private final LongObjectHashMap<Condition> conjunctions = new LongObjectHashMap<>();

    public Conditions(Budget budget) {
        this.budget = budget;
        negations.put(Condition.NEVER, Condition.ALWAYS);
        negations.put(Condition.ALWAYS, Condition.NEVER);
    }

    /** That a cell, which has so many values, has this one. */
    public Condition is(int cell, int size, int value) {
        return node(cell, size, each -> Condition.of(each == value));
    }

    public Condition not(Condition a) {
        Condition known = negations.get(a);
        if (known == null) {
            known = node(
                    a.cell(), a.branches().size(), value -> not(a.branches().get(value)));
            negations.put(a, known);
            negations.put(known, a);
        }
        return known;
    }

    public Condition and(Condition a, Condition b) {
        if (a.equals(b) || a.isConstant() || b.isConstant()) {
            return a.equals(Condition.NEVER) || b.equals(Condition.ALWAYS) ? a : b;
        }
        if (a.cell() > b.cell() || (a.cell() == b.cell() && a.serial > b.serial)) {
            return and(b, a);
        }
        long key = (long) a.serial << Integer.SIZE | b.serial;
        Condition known = conjunctions.get(key);
        if (known == null) {
            known = node(
                    a.cell(),
                    a.branches().size(),
                    value -> and(
                            a.branches().get(value),
                            b.cell() == a.cell() ? b.branches().get(value) : b));
            conjunctions.put(key, known);
        }
        return known;
    }

    public Condition or(Condition a, Condition b) {
        return not(and(not(a), not(b)));
    }

    /** The conjunction, from the last cell to the first: each step then only adds to the top. */
    public Condition all(Collection<Condition> parts) {
        return parts.stream()
                .sorted(Comparator.comparingInt(Condition::cell).reversed())
                .reduce(Condition.ALWAYS, this::and);
    }

    public boolean meet(Condition a, Condition b) {
        return !and(a, b).equals(Condition.NEVER);
    }

    /** A condition that agrees with this one inside a cube, and reads none of the cells that the cube fixes. */
    public Condition given(Condition a, Cube cube) {
        return given(a, cube, new HashMap<>());
    }

    private Condition given(Condition a, Cube cube, Map<Condition, Condition> done) {
        Condition known = a.isConstant() ? a : done.get(a);
        if (known == null) {
            BitSet allowed = cube.allowed().get(a.cell());
            known = node(
                    a.cell(),
                    a.branches().size(),
                    value -> given(
                            a.branches().get(allowed == null || allowed.get(value) ? value : allowed.nextSetBit(0)),
                            cube,
                            done));
            done.put(a, known);
        }
        return known;
    }

    /** The least cube that holds a condition that can be met. */
    public Cube hull(Condition a) {
        SortedMap<Integer, BitSet> allowed = new TreeMap<>();
        List<int[]> skipped = new ArrayList<>();
        Set<Integer> free = new HashSet<>();
        for (Condition node : a.nodes()) {
            budget.tick();
            BitSet values = allowed.computeIfAbsent(node.cell(), cell -> new BitSet());
            for (int value = 0; value < node.branches().size(); value++) {
                Condition branch = node.branches().get(value);
                if (!branch.equals(Condition.NEVER)) {
                    values.set(value);
                    skipped.add(new int[] {node.cell() + 1, branch.cell()});
                }
            }
            if (values.cardinality() == node.branches().size()) {
                free.add(node.cell());
            }
        }
        skipped.forEach(gap -> allowed.subMap(gap[0], gap[1]).clear());
        allowed.keySet().removeAll(free);
        return new Cube(allowed);
    }

    /** Cubes, none of which can lose a test, whose union is the condition; null if that takes too many. */
    public @Nullable List<Cube> cover(Condition a, int most) {
        List<Cube> cubes = new ArrayList<>();
        for (Condition left = a; !left.equals(Condition.NEVER); ) {
            if (cubes.size() == most) {
                return null;
            }
            SortedMap<Integer, BitSet> allowed = new TreeMap<>();
            Map<Integer, Condition> tests = new HashMap<>();
            for (Condition node = left; !node.isConstant(); ) {
                List<Condition> branches = node.branches();
                Condition next = branches.stream()
                        .filter(each -> !each.equals(Condition.NEVER))
                        .findFirst()
                        .orElseThrow();
                BitSet values = new BitSet();
                IntStream.range(0, branches.size())
                        .filter(v -> branches.get(v).equals(next))
                        .forEach(values::set);
                allowed.put(node.cell(), values);
                tests.put(node.cell(), node(node.cell(), branches.size(), v -> Condition.of(values.get(v))));
                node = next;
            }
            for (int cell : List.copyOf(allowed.keySet())) {
                BitSet values = Objects.requireNonNull(allowed.remove(cell));
                if (given(a, new Cube(allowed)).equals(Condition.ALWAYS)) {
                    tests.remove(cell);
                } else {
                    allowed.put(cell, values);
                }
            }
            cubes.add(new Cube(allowed));
            left = and(left, not(all(tests.values())));
        }
        return cubes;
    }

    private Condition node(int cell, int size, IntFunction<Condition> branch) {
        budget.tick(size / 4);
        Condition[] branches = new Condition[size];
        boolean alike = true;
        for (int value = 0; value < size; value++) {
            branches[value] = branch.apply(value);
            alike &= branches[value].equals(branches[0]);
        }
        return alike
                ? branches[0]
                : nodes.computeIfAbsent(
                        new Node(cell, List.of(branches)),
                        node -> new Condition(nodes.size() + 2, cell, node.branches));
    }
}
