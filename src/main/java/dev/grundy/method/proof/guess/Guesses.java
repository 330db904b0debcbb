package dev.grundy.method.proof.guess;

import dev.grundy.backend.automata.Learner;
import dev.grundy.backend.automata.Numeration;
import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fits formulas to a game's small values: linear ones first, then those of the books, and then automata. */
public final class Guesses {
    private static final int LARGEST_DESCRIBED_VALUE = 5;
    private static final int FEWEST_HEAPS = 32;

    /** By the number of coordinates, the sides of the boxes for a claim, for a formula and for an automaton of P-positions. */
    private static final int[][] SIDES = {{128, 1024, 1024}, {16, 44, 90}, {8, 17, 34}, {6, 9, 16}, {4, 6, 8}, {3, 4, 4}
    };

    private static final List<Numeration> USUAL =
            List.of(Numeration.BINARY, Numeration.FIBONACCI, new Numeration(3, 0), new Numeration(2, 1));

    /**
     * A formula that fits.
     *
     * @param shape what it was made from, for a game on one heap
     */
    public record Guess(Formula formula, @Nullable Residues shape) {}

    private final Samples samples;
    private final int coordinates;
    private final int[] sides;
    private final Budget budget;

    /** By the number of samples. */
    private final Map<Integer, Templates> templates = new HashMap<>();

    public Guesses(Samples samples, Budget budget) {
        this.samples = samples;
        this.coordinates = samples.coordinates();
        this.sides = coordinates <= SIDES.length ? SIDES[coordinates - 1] : new int[] {coordinates <= 12 ? 2 : 1, 0, 0};
        this.budget = budget;
    }

    /** A formula that a claim states, with exceptions for the smallest states if it needs them; null if it does not fit. */
    @Nullable
    public Guess stated(Aspect kind, Term value) {
        samples.extendTo(sides[0]);
        return guess(kind, new Patches(samples, kind).mend(value));
    }

    /** The ways to guess a closed form, in turn. A guess from few values may be done away with by more. */
    public List<Supplier<@Nullable Guess>> closedForms(Aspect kind) {
        Supplier<@Nullable Guess> fromBooks = () -> fromBooks(kind, sides[1]);
        return switch (coordinates) {
            case 1 ->
                List.of(
                        () -> periodic(kind, sides[0]),
                        () -> fromBooks(kind, sides[0]),
                        () -> periodic(kind, sides[1]),
                        fromBooks);
            case 2, 3 -> List.of(() -> guess(kind, linear(kind)), fromBooks);
            default -> sides[1] == 0 ? List.of() : List.of(fromBooks);
        };
    }

    /** Whether a guess fits as many samples as any closed form is fitted to. */
    public boolean isBorneOut(Formula formula) {
        samples.extendTo(sides[1]);
        return samples.fit(formula.kind(), formula.value());
    }

    private @Nullable Guess fromBooks(Aspect kind, int side) {
        samples.extendTo(side);
        return guess(
                kind,
                templates
                        .computeIfAbsent(samples.states().size(), unseen -> new Templates(samples, budget))
                        .find(kind));
    }

    /** The ways to guess an automaton, in the numeration that the rules ask for, or else in the usual ones. */
    public List<Supplier<@Nullable Guess>> automata(Aspect kind, @Nullable Numeration asked) {
        List<Supplier<@Nullable Guess>> ways = new ArrayList<>();
        for (int side : IntStream.of(sides[1], sides[kind == Aspect.OUTCOMES ? 2 : 1])
                .filter(side -> side > 0)
                .distinct()
                .toArray()) {
            for (Numeration numeration : asked == null ? USUAL : List.of(asked)) {
                ways.add(() -> guess(kind, learned(kind, numeration, side)));
            }
        }
        return ways;
    }

    private @Nullable Guess guess(Aspect kind, @Nullable Term value) {
        return value == null ? null : new Guess(Formula.of(kind, value, coordinates), null);
    }

    private @Nullable Guess periodic(Aspect kind, int side) {
        samples.extendTo(side);
        List<Long> values = samples.sequence(kind);
        Residues shape = values.size() < FEWEST_HEAPS ? null : Residues.fit(values);
        return shape == null ? null : new Guess(shape.formula(kind), shape);
    }

    private @Nullable Term linear(Aspect kind) {
        if (!samples.extendTo(sides[1])) {
            return null;
        }
        Term ofFamily = FamilyGuesses.of(kind, Algebra.coordinates(coordinates))
                .filter(term -> samples.fit(kind, term))
                .findFirst()
                .orElse(null);
        if (ofFamily != null) {
            return ofFamily;
        }
        // The outer states are held back, to test the guess.
        List<List<BigInteger>> inner = below(sides[1] * 4 / 5);
        long largest = inner.stream()
                .mapToLong(state -> samples.value(kind, state))
                .max()
                .orElse(0);
        Term simple = kind == Aspect.VALUES ? simpleFunction(largest) : null;
        return simple != null || largest > LARGEST_DESCRIBED_VALUE
                ? simple
                : Stream.of(false, true)
                        .map(mixedResidues ->
                                byConditions(kind, inner, kind == Aspect.OUTCOMES ? 1 : largest, mixedResidues))
                        .filter(found -> found != null && samples.fit(kind, found))
                        .min(Comparator.comparingInt(Term::size))
                        .orElse(null);
    }

    private @Nullable Term simpleFunction(long largest) {
        List<Term> state = Algebra.coordinates(coordinates);
        List<Term> simple = new ArrayList<>();
        for (List<Long> weights : ConditionGuesses.forms(coordinates)) {
            Term form = Algebra.combination(weights, state);
            simple.add(form);
            simple.add(Terms.absolute(form));
        }
        for (Op op : List.of(Op.MIN, Op.MAX, Op.XOR)) {
            simple.add(Algebra.fold(op, state));
        }
        return Stream.concat(simple.stream(), simple.stream().map(term -> Algebra.mod(term, largest + 1)))
                .filter(term -> samples.fit(Aspect.VALUES, term))
                .findFirst()
                .orElse(null);
    }

    /** A condition for each value but the largest. */
    private @Nullable Term byConditions(
            Aspect kind, List<List<BigInteger>> states, long largest, boolean mixedResidues) {
        ConditionGuesses cover = new ConditionGuesses(states, coordinates, mixedResidues, budget);
        Term result = Terms.of(largest);
        for (long value = largest - 1; value >= 0; value--) {
            BitSet wanted = new BitSet();
            for (int i = 0; i < states.size(); i++) {
                wanted.set(i, samples.value(kind, states.get(i)) == value);
            }
            Term condition = cover.describe(wanted);
            if (condition == null) {
                return null;
            }
            result = Terms.choose(condition, Terms.of(value), result);
        }
        return result;
    }

    private @Nullable Term learned(Aspect kind, Numeration numeration, int mostSide) {
        int length = numeration.digits(BigInteger.valueOf(mostSide)).length - 1;
        int side = numeration.place(length).intValueExact();
        if (length < 2 || !samples.extendTo(side)) {
            return null;
        }
        Learner learner = new Learner(numeration, coordinates, length, budget);
        Term value;
        if (kind == Aspect.VALUES) {
            Map<List<BigInteger>, BigInteger> table = new LinkedHashMap<>();
            below(side).forEach(state -> table.put(state, BigInteger.valueOf(samples.value(kind, state))));
            value = learner.function(table);
        } else {
            Term isP = learner.set(below(side).stream()
                    .filter(state -> samples.value(kind, state) == 0)
                    .toList());
            value = isP == null ? null : Formula.outcome(isP);
        }
        return value != null && samples.fit(kind, value) ? value : null;
    }

    private List<List<BigInteger>> below(int side) {
        return samples.states().stream()
                .filter(state -> Collections.max(state).intValue() < side)
                .toList();
    }
}
