package dev.grundy.method.proof.guess;

import dev.grundy.engine.Budget;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses a condition that picks some states out of a box: a few alternatives, each of a few tests on linear forms.
 * Each alternative is grown, by a beam search, around a state that is not yet covered.
 */
final class ConditionGuesses {
    private static final int MOST_ALTERNATIVES = 24;
    private static final int MOST_TESTS = 4;
    private static final int BEAM = 40;
    private static final int LARGEST_CONSTANT = 6;

    /** That a term has one of some values, and the states that pass. */
    private record Test(Term subject, Set<Long> values, BitSet passing) {
        Term condition() {
            return isComparison() ? subject : Algebra.among(subject, values);
        }

        /** A comparison is its own subject, and has no values. */
        boolean isComparison() {
            return values.isEmpty();
        }
    }

    private record Alternative(List<Test> tests, BitSet passing, double gain) {}

    private final List<List<BigInteger>> states;
    private final Budget budget;

    /** The simplest first, and no two that the same states pass. */
    private final Map<BitSet, Test> tests = new LinkedHashMap<>();

    /**
     * Prepares the tests.
     *
     * @param mixedResidues whether to test the residues of forms in several coordinates
     */
    ConditionGuesses(List<List<BigInteger>> states, int coordinates, boolean mixedResidues, Budget budget) {
        this.states = states;
        this.budget = budget;
        for (List<Long> weights : forms(coordinates)) {
            Term form = Algebra.combination(weights, Algebra.coordinates(coordinates));
            addTests(weights, form, mixedResidues || form instanceof Term.Variable);
        }
    }

    /** The small integer forms whose first weight is positive, the simplest first. */
    static List<List<Long>> forms(int coordinates) {
        List<Long> weights = coordinates == 2 ? List.of(1L, -1L, 0L, 2L, -2L, 3L, -3L) : List.of(1L, -1L, 0L);
        return Grids.product(Collections.nCopies(coordinates, weights)).stream()
                .filter(form -> form.stream().filter(w -> w != 0).findFirst().orElse(0L) > 0)
                .filter(form -> form.stream()
                        .map(BigInteger::valueOf)
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .equals(BigInteger.ONE))
                .sorted(Comparator.comparingLong(
                        form -> form.stream().mapToLong(Math::abs).sum()))
                .toList();
    }

    private void addTests(List<Long> weights, Term form, boolean residues) {
        long[] values = states.stream()
                .mapToLong(state -> Evaluation.at(state).of(form).longValue())
                .toArray();
        boolean simple = weights.stream().allMatch(w -> Math.abs(w) <= 1);
        for (int modulus = 2; residues && modulus <= (simple ? 12 : 5); modulus++) {
            for (long residue = 0; residue < modulus; residue++) {
                long m = modulus;
                long r = residue;
                add(Algebra.mod(form, m), Set.of(r), i -> Math.floorMod(values[i], m) == r);
            }
        }
        for (long constant = -LARGEST_CONSTANT; constant <= LARGEST_CONSTANT; constant++) {
            long c = constant;
            add(form, Set.of(c), i -> values[i] == c);
            if (simple || c == 0) {
                add(Terms.atMost(form, Terms.of(c)), Set.of(), i -> values[i] <= c);
                add(Terms.atMost(Terms.of(c), form), Set.of(), i -> values[i] >= c);
            }
        }
    }

    private void add(Term subject, Set<Long> values, IntPredicate passes) {
        budget.check();
        BitSet passing = new BitSet();
        for (int i = 0; i < states.size(); i++) {
            passing.set(i, passes.test(i));
        }
        tests.putIfAbsent(passing, new Test(subject, values, passing));
    }

    /** A condition that just the wanted states meet; null if none is short enough. */
    @Nullable
    Term describe(BitSet wanted) {
        List<List<Test>> alternatives = new ArrayList<>();
        BitSet open = (BitSet) wanted.clone();
        while (!open.isEmpty()) {
            Alternative next = alternatives.size() == MOST_ALTERNATIVES ? null : around(open, wanted);
            if (next == null) {
                return null;
            }
            alternatives.add(next.tests);
            open.andNot(next.passing);
        }
        while (mergeTwo(alternatives)) {
            budget.tick();
        }
        return Algebra.any(alternatives.stream()
                .map(each -> each.stream().map(Test::condition).reduce(Terms.TRUE, Terms::and)));
    }

    /** The alternative that covers most open states, the last of them included, and none that is not wanted. */
    private @Nullable Alternative around(BitSet open, BitSet wanted) {
        int seed = open.length() - 1;
        List<Test> usable =
                tests.values().stream().filter(test -> test.passing.get(seed)).toList();
        BitSet everything = new BitSet();
        everything.set(0, states.size());
        List<Alternative> beam = List.of(new Alternative(List.of(), everything, 0));
        Alternative best = null;
        int most = 0;
        for (int depth = 0; depth < MOST_TESTS; depth++) {
            Map<BitSet, Alternative> longer = new LinkedHashMap<>();
            for (Alternative start : beam) {
                budget.check();
                for (Test test : usable) {
                    BitSet passing = both(start.passing, test.passing);
                    int good = both(passing, open).cardinality();
                    if (good > most && !longer.containsKey(passing)) {
                        int bad = passing.cardinality() - both(passing, wanted).cardinality();
                        // FOIL's gain: the states kept, times the information won about them.
                        double gain =
                                good * Math.log((double) good / (good + bad) * states.size() / open.cardinality());
                        List<Test> joined = Stream.concat(start.tests.stream(), Stream.of(test))
                                .toList();
                        longer.put(passing, new Alternative(joined, passing, gain));
                        best = bad == 0 ? longer.get(passing) : best;
                        most = bad == 0 ? good : most;
                    }
                }
            }
            beam = longer.values().stream()
                    .sorted(Comparator.comparingDouble(Alternative::gain).reversed())
                    .limit(BEAM)
                    .toList();
        }
        return best;
    }

    /** Joins two alternatives that differ only in the values of one term. */
    private static boolean mergeTwo(List<List<Test>> alternatives) {
        for (int i = 0; i < alternatives.size(); i++) {
            for (int j = 0; j < i; j++) {
                List<Test> these = without(alternatives.get(j), alternatives.get(i));
                List<Test> those = without(alternatives.get(i), alternatives.get(j));
                if (these.size() == 1
                        && those.size() == 1
                        && these.get(0).subject.equals(those.get(0).subject)) {
                    Test old = these.get(0);
                    Set<Long> values = new TreeSet<>(old.values);
                    values.addAll(those.get(0).values);
                    BitSet passing = (BitSet) old.passing.clone();
                    passing.or(those.get(0).passing);
                    Test merged = new Test(old.subject, values, passing);
                    alternatives.set(
                            j,
                            alternatives.get(j).stream()
                                    .map(t -> t.equals(old) ? merged : t)
                                    .toList());
                    alternatives.remove(i);
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Test> without(List<Test> these, List<Test> those) {
        return these.stream().filter(test -> !those.contains(test)).toList();
    }

    private static BitSet both(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.and(b);
        return both;
    }
}
