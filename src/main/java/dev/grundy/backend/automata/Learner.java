package dev.grundy.backend.automata;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses an automaton from all the tuples of up to some number of digits, by merging the prefixes whose futures
 * agree as far as the table shows, as Trakhtenbrot and Barzdin did. A guess must not change with the last digit.
 */
public final class Learner {
    private static final int MOST_STATES = 100;

    private final Numeration numeration;
    private final Relations relations;
    private final int arity;
    private final int length;
    private final Budget budget;
    /** Each distinct set of words of one length, as the sets that follow its first columns. 0 has no word, and 1 the empty one. */
    private final List<Map<List<Integer>, Integer>> futures = new ArrayList<>(List.of(Map.of(), Map.of()));

    private final Map<Map<List<Integer>, Integer>, Integer> numbers = new HashMap<>();

    /** The table will have every tuple whose numbers are below the place value at the length, but those where it is undefined. */
    public Learner(Numeration numeration, int arity, int length, Budget budget) {
        this.numeration = numeration;
        this.relations = new Relations(numeration, budget);
        this.arity = arity;
        this.length = length;
        this.budget = budget;
    }

    /** A condition on the first variables that just these tuples of the table meet. */
    public @Nullable Term set(Collection<List<BigInteger>> members) {
        Automaton automaton = learn(members, arity);
        return automaton == null ? null : call(new Recognized(numeration, automaton, true));
    }

    /** A term in the first variables with these values. Values that grow like a logarithm are guessed as lengths. */
    public @Nullable Term function(Map<List<BigInteger>, BigInteger> table) {
        if (table.values().stream().anyMatch(value -> value.signum() < 0)) {
            return null;
        }
        Term direct = graph(table, value -> value);
        if (direct != null || table.values().stream().anyMatch(value -> value.doubleValue() > length + 2)) {
            return direct;
        }
        Term places = graph(table, value -> value.signum() == 0 ? value : numeration.place(value.intValueExact() - 1));
        return places == null ? null : new Primitive(Primitive.Kind.LENGTH, numeration).of(places);
    }

    private @Nullable Term graph(Map<List<BigInteger>, BigInteger> table, UnaryOperator<BigInteger> written) {
        Map<List<BigInteger>, BigInteger> results = new LinkedHashMap<>();
        table.forEach((tuple, value) -> results.put(tuple, written.apply(value)));
        Automaton graph = learn(
                results.entrySet().stream()
                        .map(each -> Stream.concat(each.getKey().stream(), Stream.of(each.getValue()))
                                .toList())
                        .toList(),
                arity + 1);
        if (graph == null) {
            return null;
        }
        // The provers take the graph for a function, so this much is no guess: one result at most, and 0 for none.
        Comparisons comparisons = new Comparisons(relations, new Leniency());
        int[] other = IntStream.concat(IntStream.range(0, arity), IntStream.of(arity + 1))
                .toArray();
        Automaton differ = relations.not(comparisons.isZero(Form.ofTrack(arity).minus(Form.ofTrack(arity + 1))));
        if (!relations
                .and(relations.and(graph, relations.applied(graph, other)), differ)
                .isEmpty()) {
            return null;
        }
        Automaton undefined = relations.not(relations.exists(track -> track == arity, graph));
        Recognized function = new Recognized(
                numeration,
                relations.or(graph, relations.and(undefined, comparisons.isZero(Form.ofTrack(arity)))),
                false);
        return results.entrySet().stream()
                        .allMatch(each -> function.at(each.getKey()).equals(each.getValue()))
                ? call(function)
                : null;
    }

    private Term call(Recognized function) {
        return new Term.Call(function, Terms.variables(0, arity));
    }

    private @Nullable Automaton learn(Collection<List<BigInteger>> tuples, int tracks) {
        BigInteger side = numeration.place(length);
        Map<BigInteger, int[]> digits = new HashMap<>();
        List<List<int[]>> words = tuples.stream()
                .filter(tuple -> Collections.max(tuple).compareTo(side) < 0)
                .map(tuple -> tuple.stream()
                        .map(n -> digits.computeIfAbsent(n, unseen -> numeration.digits(n, length)))
                        .toList())
                .toList();
        // The futures of the empty prefix, by their lengths, are those of its leading zeros.
        List<Integer> start = new ArrayList<>(List.of(future(words, 0)));
        while (start.size() <= length) {
            start.add(0, futures.get(start.get(0)).getOrDefault(Collections.nCopies(tracks, 0), 0));
        }
        List<Recognized.State> states = merged(start);
        if (words.isEmpty() || states == null || !states.equals(merged(start.subList(0, length)))) {
            return null;
        }
        Automaton automaton = relations.byColumns(
                IntStream.range(0, tracks).toArray(),
                0,
                (state, column) -> states.get(state)
                        .next()
                        .get(Arrays.stream(column).boxed().toList()),
                state -> states.get(state).accepts());
        boolean ignoresZeros = Objects.equals(states.get(0).next().get(Collections.nCopies(tracks, 0)), 0);
        return ignoresZeros && !automaton.isEmpty() ? automaton : null;
    }

    private int future(List<List<int[]>> words, int place) {
        budget.tick(words.size());
        if (words.isEmpty() || place == length) {
            return words.isEmpty() ? 0 : 1;
        }
        Map<List<Integer>, Integer> next = new HashMap<>();
        words.stream()
                .collect(Collectors.groupingBy(
                        word -> word.stream().map(row -> row[place]).toList()))
                .forEach((column, rest) -> next.put(column, future(rest, place + 1)));
        return numbers.computeIfAbsent(next, unseen -> {
            futures.add(next);
            return futures.size() - 1;
        });
    }

    /** A prefix is known by its futures of each length that the table shows, and is taken for the first that has them. */
    private @Nullable List<Recognized.State> merged(List<Integer> start) {
        List<List<Integer>> prefixes = new ArrayList<>(List.of(start));
        List<Recognized.State> states = new ArrayList<>();
        while (states.size() < prefixes.size() && prefixes.size() <= MOST_STATES) {
            List<Integer> prefix = prefixes.get(states.size());
            Map<List<Integer>, Integer> next = new HashMap<>();
            List<List<Integer>> columns = prefix.stream()
                    .flatMap(future -> futures.get(future).keySet().stream())
                    .distinct()
                    .sorted(Comparator.comparing(Object::toString))
                    .toList();
            for (List<Integer> column : columns) {
                List<Integer> longer = prefix.stream()
                        .skip(1)
                        .map(future -> futures.get(future).getOrDefault(column, 0))
                        .toList();
                int same = IntStream.range(0, prefixes.size())
                        .filter(i -> prefixes.get(i).subList(0, longer.size()).equals(longer))
                        .findFirst()
                        .orElse(prefixes.size());
                if (same == prefixes.size()) {
                    prefixes.add(longer);
                }
                next.put(column, same);
            }
            states.add(new Recognized.State(prefix.get(0) == 1, next));
        }
        return states.size() < prefixes.size() ? null : states;
    }
}
