package dev.grundy.run.lower;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a loop may ask of an oracle, whatever its guards let through.
 *
 * @param sides the bounds of each argument
 * @param states at most how many different questions there are
 */
public record Reach(List<Interval> sides, double states) {
    static final Reach NONE = new Reach(List.of(), 0);

    /**
     * Works it out.
     *
     * @param given the bounds of the first variables, of which only the very first varies
     * @param items how many values that one takes
     */
    public static Reach of(Oracle oracle, Action cases, List<Interval> given, double items) {
        Map<Term.Variable, Interval> known = new HashMap<>();
        Map<Term.Variable, Double> counts = new HashMap<>(Map.of(new Term.Variable(0), items));
        IntStream.range(0, given.size()).forEach(i -> known.put(new Term.Variable(i), given.get(i)));
        List<Term> terms = cases.terms().stream().flatMap(Term::subterms).toList();
        Stream<Action> folds = terms.stream()
                .flatMap(term -> term instanceof Term.Fold fold ? Stream.of(fold.items()) : Stream.empty());
        Stream.concat(Stream.of(cases), folds).flatMap(Action::everyAction).forEachOrdered(action -> {
            if (action instanceof Action.Loop loop) {
                Interval all = Interval.of(loop.from(), known).join(Interval.of(loop.to(), known));
                known.put(loop.variable(), all);
                counts.put(loop.variable(), 1 + ((double) all.high() - (double) all.low()) / Math.abs(loop.step()));
            } else if (action instanceof Action.Bind bind) {
                known.put(bind.variable(), Interval.of(bind.value(), known));
                counts.put(bind.variable(), count(List.of(bind.value()), counts));
            }
        });
        return terms.stream()
                .filter(term ->
                        term instanceof Term.External call && call.function().equals(oracle))
                .findFirst()
                .map(call -> new Reach(
                        call.children().stream()
                                .map(argument -> Interval.of(argument, known))
                                .toList(),
                        count(call.children(), counts)))
                .orElse(NONE);
    }

    private static double count(List<Term> terms, Map<Term.Variable, Double> counts) {
        return Terms.freeIn(terms).stream()
                .mapToDouble(variable -> counts.getOrDefault(variable, 1.0))
                .reduce(1, (a, b) -> a * b);
    }

    /** The state that has the largest of each coordinate. */
    int[] corner() {
        return sides.stream()
                .mapToInt(side -> (int) Math.max(0, Math.min(side.high(), Integer.MAX_VALUE - 1)))
                .toArray();
    }
}
