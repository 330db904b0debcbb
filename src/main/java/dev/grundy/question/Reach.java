package dev.grundy.question;

import dev.grundy.model.game.Placement;
import dev.grundy.model.game.Sums;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.source.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The digraph of all that play can reach from some positions. */
public final class Reach {
    private final Map<Entry, Set<Entry>> options = new LinkedHashMap<>();

    private Reach() {}

    /**
     * Explores from positions of one shape, such as all the vertices of a digraph.
     *
     * @param most the most states; past it, {@code tooMany} is thrown
     */
    public static Reach from(List<Position> starts, Questions questions, int most, Supplier<Problem> tooMany) {
        Reach reach = new Reach();
        Deque<Entry> queue = new ArrayDeque<>();
        List<@Nullable Ruleset> homes = new ArrayList<>();
        starts.stream().limit(1).forEach(start -> start.entry().entries().forEach(e -> homes.add(Placement.home(e))));
        boolean sum = !starts.isEmpty() && starts.get(0).entry() instanceof Entry.Group;
        for (Position start : starts) {
            Questions.legalParts(start);
            if (!start.convention().allowsCycles()) {
                // This reports a cycle, or states that keep growing.
                start.parts().forEach(part -> questions.planner().grundy(part.game(), part.state()));
            }
            List<Entry> tidy = new ArrayList<>();
            start.entry().entries().forEach(entry -> tidy.add(Sums.tidy(entry, homes.get(tidy.size()))));
            reach.add(sum ? new Entry.Group(tidy) : tidy.get(0), queue);
        }
        while (!queue.isEmpty()) {
            Entry state = queue.remove();
            Set<Entry> out = Objects.requireNonNull(reach.options.get(state));
            Sums.forEachMove(sum ? state : new Entry.Group(List.of(state)), homes, (step, after) -> {
                questions.budget().tick();
                Entry option = sum ? after : after.entries().get(0);
                out.add(option);
                reach.add(option, queue);
                if (reach.options.size() > most) {
                    throw tooMany.get();
                }
            });
        }
        return reach;
    }

    private void add(Entry state, Deque<Entry> queue) {
        if (options.putIfAbsent(state, new LinkedHashSet<>(4)) == null) {
            queue.add(state);
        }
    }

    /** The states, in the order in which they were found. */
    public Set<Entry> states() {
        return Collections.unmodifiableSet(options.keySet());
    }

    public Set<Entry> options(Entry state) {
        return Collections.unmodifiableSet(options.getOrDefault(state, Set.of()));
    }

    /** An order in which every move leads to a later state. States on or below a cycle come last, as found. */
    public List<Entry> topologicalOrder() {
        List<Entry> found = List.copyOf(options.keySet());
        Map<Entry, Integer> number = new HashMap<>();
        found.forEach(state -> number.put(state, number.size()));
        int[] inDegree = new int[found.size()];
        options.values().forEach(out -> out.forEach(option -> inDegree[number.getOrDefault(option, 0)]++));
        Queue<Integer> ready = new PriorityQueue<>();
        IntStream.range(0, found.size()).filter(i -> inDegree[i] == 0).forEach(ready::add);
        Set<Entry> order = new LinkedHashSet<>();
        while (!ready.isEmpty()) {
            Entry state = found.get(ready.remove());
            order.add(state);
            for (Entry option : options(state)) {
                int index = number.getOrDefault(option, 0);
                if (--inDegree[index] == 0) {
                    ready.add(index);
                }
            }
        }
        order.addAll(found);
        return List.copyOf(order);
    }
}
