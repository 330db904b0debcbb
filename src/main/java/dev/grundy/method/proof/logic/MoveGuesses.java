package dev.grundy.method.proof.logic;

import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Guesses, from small states, the moves that reach each smaller value, as linear terms. */
final class MoveGuesses {
    private static final int MOST_WITNESSES = 8;
    private static final int MOST_VALUES = 64;
    private static final int LARGEST_STRIDE = 6;

    /** A single move, and the smaller values for which it is meant. */
    record Witness(FlatGame.Option move, Term when) {}

    /** One move from a small state: an option, and the value of its loop's variable if it has one. */
    private record Choice(int option, long index) {}

    /** A state and a smaller value, with the moves that reach it. */
    private record Need(Evaluation at, long smaller, List<Long> features, Set<Choice> choices) {}

    /** An option whose loop's variable is a linear function of the features, divided and rounded down. */
    private record Candidate(int option, List<Long> weights, long constant, long divisor) {
        boolean meets(Need need) {
            return need.choices.contains(
                    new Choice(option, Math.floorDiv(constant + dot(weights, need.features), divisor)));
        }
    }

    private final FlatGame game;
    private final Formula formula;
    private final Budget budget;
    private final List<Term> features = new ArrayList<>();
    private final List<Need> needs = new ArrayList<>();
    private final List<Term> results;
    private final List<List<Long>> weights;

    MoveGuesses(FlatGame game, Convention convention, Formula formula, Budget budget) {
        this.game = game;
        this.formula = formula;
        this.budget = budget;
        results = game.options().stream()
                .map(move -> formula.after(move, convention))
                .toList();
        List<List<Long>> allowed = new ArrayList<>();
        for (Term coordinate : game.state()) {
            features.add(coordinate);
            allowed.add(game.state().size() == 2 ? List.of(0L, 1L, -1L, 2L, -2L) : List.of(0L, 1L, -1L));
        }
        formula.value()
                .subterms()
                .filter(term -> term.is(Op.MOD))
                .distinct()
                .limit(game.state().size() == 2 ? 2 : 1)
                .forEach(residue -> {
                    features.add(residue);
                    allowed.add(game.state().size() == 2 ? List.of(0L, 1L, -1L) : List.of(0L, 1L));
                });
        if (formula.kind() == Aspect.VALUES) {
            features.add(Induction.SMALLER);
            allowed.add(LongStream.rangeClosed(-6, 6).boxed().toList());
            // A quotient by d has the value v at dv.
            formula.value()
                    .subterms()
                    .filter(term ->
                            term.is(Op.FLOOR_DIVIDE) && !(term.children().get(1) instanceof Term.Constant))
                    .limit(1)
                    .forEach(quotient -> {
                        features.add(Terms.multiply(quotient.children().get(1), Induction.SMALLER));
                        allowed.add(List.of(0L, 1L, -1L));
                    });
        }
        weights = Grids.product(allowed).stream()
                .sorted(Comparator.comparingLong(
                        each -> each.stream().mapToLong(Math::abs).sum()))
                .toList();
        int coordinates = game.state().size();
        Grids.box(coordinates, coordinates == 1 ? 100 : coordinates == 2 ? 13 : coordinates == 3 ? 7 : 3)
                .forEach(state -> study(Evaluation.at(state)));
    }

    private void study(Evaluation at) {
        if (!at.holds(game.legal())) {
            return;
        }
        Map<BigInteger, Set<Choice>> byValue = new HashMap<>();
        for (int i = 0; i < results.size(); i++) {
            FlatGame.Option option = game.options().get(i);
            for (long index : option.indices(at)) {
                budget.tick();
                Evaluation move = option.loops().isEmpty()
                        ? at
                        : at.with(option.variables().get(0), index);
                if (move.holds(option.guard())) {
                    byValue.computeIfAbsent(move.of(results.get(i)), unseen -> new LinkedHashSet<>())
                            .add(new Choice(i, index));
                }
            }
        }
        long values =
                at.of(formula.value()).min(BigInteger.valueOf(MOST_VALUES)).longValue();
        for (long v = 0; v < values; v++) {
            Set<Choice> choices = byValue.get(BigInteger.valueOf(v));
            Evaluation need = at.with(Induction.SMALLER, v);
            if (choices != null) {
                List<Long> known =
                        features.stream().map(term -> need.of(term).longValue()).toList();
                needs.add(new Need(need, v, known, choices));
            }
        }
    }

    /** A few moves that between them meet the needs of a case's small states; none if there are no such. */
    List<Witness> guess(Formula.Case in) {
        List<Need> all = needs.stream().filter(need -> need.at.holds(in.when())).toList();
        List<Need> open = new ArrayList<>(all);
        List<Witness> witnesses = new ArrayList<>();
        while (!open.isEmpty()) {
            if (witnesses.size() == MOST_WITNESSES) {
                return List.of();
            }
            Candidate best = best(open);
            open.removeIf(best::meets);
            witnesses.add(witness(best, in, all));
        }
        return witnesses;
    }

    /** Of the candidates that meet the last need, which is the least special, the simplest that meets most. */
    private Candidate best(List<Need> open) {
        Need seed = open.get(open.size() - 1);
        List<Choice> choices = new ArrayList<>(seed.choices);
        if (choices.size() > 6) {
            choices.subList(3, choices.size() - 3).clear();
        }
        Candidate best = null;
        long most = 0;
        for (int i = 0; i < weights.size() && most < open.size(); i++) {
            budget.check();
            for (Choice choice : choices) {
                for (Candidate candidate : through(seed, choice, weights.get(i))) {
                    long met = open.stream().filter(candidate::meets).count();
                    best = met > most ? candidate : best;
                    most = Math.max(most, met);
                }
            }
        }
        return Objects.requireNonNull(best);
    }

    /** The candidates with these weights that make a choice. A move to x - 2k may need a k that is half of something. */
    private List<Candidate> through(Need need, Choice choice, List<Long> weights) {
        FlatGame.Option option = game.options().get(choice.option);
        if (option.loops().isEmpty()) {
            return List.of(new Candidate(choice.option, Collections.nCopies(weights.size(), 0L), 0, 1));
        }
        Term.Variable k = option.variables().get(0);
        long[] changes = option.parts().stream()
                .flatMap(List::stream)
                .mapToLong(x -> need.at
                        .with(k, 1)
                        .of(x)
                        .subtract(need.at.with(k, 0).of(x))
                        .abs()
                        .longValue())
                .filter(change -> change <= LARGEST_STRIDE)
                .toArray();
        long dot = dot(weights, need.features);
        List<Candidate> candidates =
                new ArrayList<>(List.of(new Candidate(choice.option, weights, choice.index - dot, 1)));
        long largest = LongStream.of(changes).max().orElse(1);
        // The gap between two coordinates may close by the sum of their changes.
        for (long stride :
                LongStream.of(largest, LongStream.of(changes).sum()).distinct().toArray()) {
            for (long rest = 0; stride > 1 && rest < stride; rest++) {
                candidates.add(new Candidate(choice.option, weights, stride * choice.index + rest - dot, stride));
            }
        }
        return candidates;
    }

    private Witness witness(Candidate candidate, Formula.Case in, List<Need> all) {
        FlatGame.Option option = game.options().get(candidate.option);
        Term index = Terms.floorDivide(
                Terms.add(Algebra.combination(candidate.weights, features), Terms.of(candidate.constant)),
                Terms.of(candidate.divisor));
        Set<Long> values =
                all.stream().filter(candidate::meets).map(Need::smaller).collect(Collectors.toSet());
        boolean forOneValue = formula.kind() == Aspect.VALUES && in.value().small() != null && values.size() == 1;
        return new Witness(
                option.loops().isEmpty() ? option : option.at(index),
                forOneValue ? Algebra.among(Induction.SMALLER, values) : Terms.TRUE);
    }

    private static long dot(List<Long> weights, List<Long> features) {
        long sum = 0;
        for (int i = 0; i < weights.size(); i++) {
            sum += weights.get(i) * features.get(i);
        }
        return sum;
    }
}
