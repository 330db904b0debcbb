package dev.grundy.engine;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;

/** Solves digraphs that have cycles: it explores all that a state reaches, then labels that from the sinks back. */
final class LoopySearch {
    /** The most components, over all the states that one question reaches. */
    private static final int LARGEST_GRAPH = 1 << 23;

    /** How many states are explored before a scout looks whether they have an end. */
    private static final int SCOUTED_FROM = 1 << 15;

    private final SumGraph sums;
    private final Budget budget;
    private final Map<Bag, Node> solved = new HashMap<>();

    /** A state, with its labels. */
    static final class Node {
        static final int NONE = -1;
        static final int INFINITE = -2;

        final List<Node> options = new ArrayList<>(2);
        /** The states that lead here, among those being labelled. */
        List<Node> sources = new ArrayList<>(2);

        int value = NONE;
        int remoteness = NONE;
        boolean isSolved;
        boolean seesValue;
        int waitingFor;

        LoopyValue loopyValue() {
            return value >= 0
                    ? new LoopyValue.Finite(BigInteger.valueOf(value))
                    : new LoopyValue.Infinite(options.stream()
                            .filter(option -> option.value >= 0)
                            .map(option -> BigInteger.valueOf(option.value))
                            .collect(Collectors.toUnmodifiableSet()));
        }
    }

    LoopySearch(SumGraph sums, Budget budget) {
        this.sums = sums;
        this.budget = budget;
    }

    Node solve(List<? extends Component<?>> sum) {
        Bag start = sums.bagOf(sum);
        if (!solved.containsKey(start)) {
            Map<Bag, Node> fresh = explore(start, sum);
            List<Node> nodes = List.copyOf(fresh.values());
            labelValues(nodes);
            labelRemoteness(nodes);
            for (Node node : nodes) {
                node.isSolved = true;
                node.sources = List.of();
            }
            solved.putAll(fresh);
        }
        return Objects.requireNonNull(solved.get(start));
    }

    private Map<Bag, Node> explore(Bag start, List<? extends Component<?>> sum) {
        Map<Bag, Node> fresh = new LinkedHashMap<>(Map.of(start, new Node()));
        Deque<Bag> queue = new ArrayDeque<>(List.of(start));
        boolean scouted = false;
        for (long size = 0; !queue.isEmpty(); ) {
            Bag bag = queue.remove();
            Node node = Objects.requireNonNull(fresh.get(bag));
            budget.countStates(1);
            size += bag.size();
            if (size > LARGEST_GRAPH) {
                throw new EndlessPlay(EndlessPlay.Reason.BREADTH, List.copyOf(sum));
            }
            if (!scouted && fresh.size() >= SCOUTED_FROM) {
                scouted = true;
                sum.forEach(this::scout);
            }
            sums.forEachOption(bag, target -> {
                Node option = solved.get(target);
                if (option == null) {
                    option = fresh.computeIfAbsent(target, unseen -> {
                        queue.add(unseen);
                        return new Node();
                    });
                    option.sources.add(node);
                }
                node.options.add(option);
            });
        }
        return fresh;
    }

    private <S> void scout(Component<S> part) {
        new Scout<>(part.game(), 0, budget).look(part.state(), List.of());
    }

    /**
     * Smith's rule, in rounds. In round v a state gets the value v if no option has it, and each option
     * without a finite value can be answered by a move to v. A state left with no option of value v is infinite.
     */
    private void labelValues(List<Node> nodes) {
        List<Node> open = nodes;
        for (int v = 0; !open.isEmpty(); v++) {
            int value = v;
            for (Node node : nodes) {
                node.seesValue = sees(node, value);
            }
            Deque<Node> ready = new ArrayDeque<>();
            for (Node node : open) {
                node.waitingFor = 0;
                for (Node option : node.options) {
                    boolean answered = option.value >= 0 || (option.isSolved ? sees(option, value) : option.seesValue);
                    node.waitingFor += answered ? 0 : 1;
                }
                offer(node, ready);
            }
            while (!ready.isEmpty()) {
                label(ready.remove(), value, ready);
            }
            for (Node node : open) {
                if (node.value == Node.NONE && !node.seesValue) {
                    node.value = Node.INFINITE;
                }
            }
            open = open.stream().filter(node -> node.value == Node.NONE).toList();
        }
    }

    private boolean sees(Node node, int value) {
        budget.tick();
        for (Node option : node.options) {
            if (option.value == value) {
                return true;
            }
        }
        return false;
    }

    private void label(Node node, int value, Deque<Node> ready) {
        budget.tick();
        node.value = value;
        for (Node source : node.sources) {
            if (!source.seesValue && source.value < 0) {
                source.seesValue = true;
                for (Node earlier : source.sources) {
                    earlier.waitingFor--;
                    offer(earlier, ready);
                }
            }
        }
    }

    private static void offer(Node node, Deque<Node> ready) {
        if (node.value == Node.NONE && node.waitingFor == 0 && !node.seesValue) {
            ready.add(node);
        }
    }

    /** Retrograde analysis, nearest the end first. What it never reaches is a draw. */
    private void labelRemoteness(List<Node> nodes) {
        record News(Node node, int optionRemoteness) {}
        Queue<News> news = new PriorityQueue<>(Comparator.comparingInt(News::optionRemoteness));
        for (Node node : nodes) {
            node.waitingFor = Math.max(node.options.size(), 1);
            if (node.options.isEmpty()) {
                news.add(new News(node, -1));
            }
            for (Node option : node.options) {
                if (option.remoteness != Node.NONE) {
                    news.add(new News(node, option.remoteness));
                }
            }
        }
        while (!news.isEmpty()) {
            budget.tick();
            News next = news.remove();
            Node node = next.node;
            if (node.remoteness == Node.NONE && (next.optionRemoteness % 2 == 0 || --node.waitingFor == 0)) {
                node.remoteness = next.optionRemoteness + 1;
                node.sources.forEach(source -> news.add(new News(source, node.remoteness)));
            }
        }
    }
}
