package dev.grundy.backend.automata;

import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A function of natural numbers that an automaton defines. For a set it is 1 on the tuples that the automaton accepts,
 * and 0 elsewhere. Otherwise the automaton accepts each tuple with just one number under it, which is the result.
 */
public final class Recognized implements IntegerFunction {
    /** A state of the automaton, and the states that its columns lead to. Other columns are refused. */
    public record State(boolean accepts, Map<List<Integer>, Integer> next) {}

    private final Numeration numeration;
    private final Automaton automaton;
    private final boolean isSet;
    private final List<State> states = new ArrayList<>();

    /** The automaton is not empty, and its tracks are 0, 1, 2 and so on. */
    Recognized(Numeration numeration, Automaton automaton, boolean isSet) {
        this.numeration = numeration;
        this.automaton = automaton;
        this.isSet = isSet;
        List<Integer> nodes = new ArrayList<>(List.of(automaton.start()));
        for (int i = 0; i < nodes.size(); i++) {
            Map<List<Integer>, Integer> next = new LinkedHashMap<>();
            follow(nodes.get(i), List.of(), (column, node) -> {
                if (!nodes.contains(node)) {
                    nodes.add(node);
                }
                next.put(column, nodes.indexOf(node));
            });
            states.add(new State(automaton.accepts(nodes.get(i)), next));
        }
    }

    private void follow(int node, List<Integer> digits, BiConsumer<List<Integer>, Integer> found) {
        if (node != Automaton.DEAD && digits.size() == automaton.tracks().length) {
            found.accept(digits, node);
        } else if (node != Automaton.DEAD) {
            for (int digit = 0; digit < numeration.radix(); digit++) {
                follow(
                        automaton.next(node, digit),
                        Stream.concat(digits.stream(), Stream.of(digit)).toList(),
                        found);
            }
        }
    }

    public Numeration numeration() {
        return numeration;
    }

    public boolean isSet() {
        return isSet;
    }

    /** The first is the start. */
    public List<State> states() {
        return Collections.unmodifiableList(states);
    }

    Automaton automaton() {
        return automaton;
    }

    @Override
    public Term failure(List<Term> arguments) {
        return Terms.not(Terms.areNatural(arguments));
    }

    /** A result that had more digits above the arguments' than there are states could be pumped into a second one. */
    @Override
    public BigInteger at(List<BigInteger> arguments) {
        if (isSet) {
            return automaton.accepts(numeration, track -> arguments.get(track).abs())
                    ? BigInteger.ONE
                    : BigInteger.ZERO;
        }
        int length = states.size()
                + arguments.stream()
                        .mapToInt(n -> numeration.digits(n.abs()).length)
                        .max()
                        .orElse(0);
        List<int[]> rows =
                arguments.stream().map(n -> numeration.digits(n.abs(), length)).toList();
        // For each place, the states that it can lead to, each with a state before it and the result's digit.
        List<Map<Integer, int[]>> reached = new ArrayList<>(List.of(Map.of(automaton.start(), new int[0])));
        for (int place = 0; place < length; place++) {
            Map<Integer, int[]> next = new HashMap<>();
            for (int state : reached.get(place).keySet()) {
                int node = state;
                for (int[] row : rows) {
                    node = automaton.next(node, row[place]);
                }
                for (int digit = 0; digit < numeration.radix(); digit++) {
                    next.put(automaton.next(node, digit), new int[] {state, digit});
                }
            }
            reached.add(next);
        }
        int state = reached.get(length).keySet().stream()
                .filter(automaton::accepts)
                .findAny()
                .orElse(Automaton.DEAD);
        if (state == Automaton.DEAD) {
            return BigInteger.ZERO;
        }
        int[] digits = new int[length];
        for (int place = length; place > 0; place--) {
            int[] step = Objects.requireNonNull(reached.get(place).get(state));
            state = step[0];
            digits[place - 1] = step[1];
        }
        return numeration.value(digits);
    }

    @Override
    public String spell(List<String> arguments) {
        return arguments.stream().map(IntegerFunction::bare).collect(Collectors.joining(", ", "automaton(", ")"));
    }
}
