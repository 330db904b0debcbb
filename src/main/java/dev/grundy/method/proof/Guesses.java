package dev.grundy.method.proof;

import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes a game's small values, and fits formulas to them. */
final class Guesses {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final int LARGEST_DESCRIBED_VALUE = 5;

    /**
     * A formula that fits.
     *
     * @param shape what it was made from, for a game on one heap
     */
    record Guess(Formula formula, @Nullable Residues shape) {}

    private final Subject game;
    private final int coordinates;
    private final Budget budget;
    private final Map<List<BigInteger>, Long> values = new LinkedHashMap<>();
    private boolean tooSlow;

    Guesses(Subject game, Budget budget) {
        this.game = game;
        this.coordinates = game.coordinateNames().size();
        this.budget = budget;
    }

    /** The sides of the boxes to try in turn. */
    List<Integer> sides() {
        return switch (coordinates) {
            case 1 -> List.of(128, 1024);
            case 2 -> List.of(44);
            case 3 -> List.of(17);
            default -> List.of();
        };
    }

    /** What the guesses rest on: "the 128 states computed". */
    String evidence() {
        return "the "
                + English.count(
                        values.values().stream().filter(value -> value >= 0).count(), "state") + " computed";
    }

    @Nullable
    Guess guess(Aspect kind, int side) {
        compute(side);
        if (coordinates == 1) {
            Residues shape = Residues.fit(
                    values.values().stream().map(value -> as(kind, value)).toList());
            return shape == null || values.size() < 32 ? null : new Guess(shape.formula(kind), shape);
        }
        // The outer states are held back, to test the guess.
        List<List<BigInteger>> inner = values.keySet().stream()
                .filter(state -> value(state) >= 0 && Collections.max(state).intValue() < side * 4 / 5)
                .toList();
        Term term = kind == Aspect.VALUES && !tooSlow ? simpleFunction(inner) : null;
        if (term == null && !tooSlow) {
            term = Stream.of(false, true)
                    .map(mixedResidues -> byConditions(kind, inner, mixedResidues))
                    .filter(found -> found != null && fits(kind, found))
                    .min(Comparator.comparingInt(Term::size))
                    .orElse(null);
        }
        return term == null ? null : new Guess(Formula.of(kind, term, coordinates), null);
    }

    /** Whether a linear formula agrees with the plain solver on the smallest states. */
    boolean agrees(Formula formula) {
        compute(coordinates == 1 ? 128 : Math.max(2, 24 / coordinates - coordinates / 2));
        return fits(formula.kind(), formula.value());
    }

    private void compute(int side) {
        tooSlow = tooSlow
                || !budget.finishesWithin(
                        PATIENCE,
                        () -> Grids.box(coordinates, side)
                                .forEach(state -> values.computeIfAbsent(state, game::plainValue)));
    }

    private @Nullable Term simpleFunction(List<List<BigInteger>> states) {
        long largest = states.stream().mapToLong(this::value).max().orElse(0);
        List<Term> state = Algebra.coordinates(coordinates);
        List<Term> simple = new ArrayList<>();
        for (List<Long> weights : ConditionGuesses.forms(coordinates)) {
            Term form = Algebra.combination(weights, state);
            simple.add(form);
            simple.add(Terms.apply(Op.MAX, form, Terms.subtract(Terms.ZERO, form)));
        }
        for (Op op : List.of(Op.MIN, Op.MAX, Op.XOR)) {
            simple.add(state.stream().reduce((a, b) -> Terms.apply(op, a, b)).orElseThrow());
        }
        return Stream.concat(simple.stream(), simple.stream().map(term -> Algebra.mod(term, largest + 1)))
                .filter(term -> fits(Aspect.VALUES, term))
                .findFirst()
                .orElse(null);
    }

    /** A condition for each value but the largest. */
    private @Nullable Term byConditions(Aspect kind, List<List<BigInteger>> states, boolean mixedResidues) {
        long largest = kind == Aspect.OUTCOMES
                ? 1
                : states.stream().mapToLong(this::value).max().orElse(0);
        if (largest > LARGEST_DESCRIBED_VALUE) {
            return null;
        }
        ConditionGuesses cover = new ConditionGuesses(states, coordinates, mixedResidues, budget);
        Term result = Terms.of(largest);
        for (long value = largest - 1; value >= 0; value--) {
            Term condition = cover.describe(withValue(states, value));
            if (condition == null) {
                return null;
            }
            result = Algebra.choose(condition, Terms.of(value), result);
        }
        return result;
    }

    private BitSet withValue(List<List<BigInteger>> states, long value) {
        BitSet found = new BitSet();
        IntStream.range(0, states.size())
                .filter(i -> value(states.get(i)) == value)
                .forEach(found::set);
        return found;
    }

    private boolean fits(Aspect kind, Term term) {
        return values.keySet().stream()
                .allMatch(state -> value(state) < 0
                        || Evaluation.at(state).of(term).equals(BigInteger.valueOf(as(kind, value(state)))));
    }

    private long value(List<BigInteger> state) {
        return Objects.requireNonNull(values.get(state));
    }

    private static long as(Aspect kind, long value) {
        return kind == Aspect.OUTCOMES ? Math.min(value, 1) : value;
    }
}
