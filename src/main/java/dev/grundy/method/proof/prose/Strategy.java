package dev.grundy.method.proof.prose;

import dev.grundy.backend.automata.Hints;
import dev.grundy.backend.automata.Numeration;
import dev.grundy.method.Aspect;
import dev.grundy.method.proof.guess.Vocabulary;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a few moves, as terms in the state, among which one always reaches a given smaller value. They are guessed
 * from small states, and then proved to be enough.
 */
final class Strategy {
    private static final int MOST_MOVES = 8;
    private static final int MOST_TRIALS = 100;
    private static final Term.Variable V = Induction.SMALLER;

    /** By the number of coordinates, the side of the box from which trials are drawn. */
    private static final List<Integer> SIDES = List.of(70, 20, 8, 6);

    /** A move from a small state: the number of its family, and the value of its loop's variable, or 0. */
    private record Choice(int family, BigInteger index) {}

    /** A small state and a smaller value, with the moves that reach it. */
    private record Trial(Evaluation at, Set<Choice> choices) {}

    private record Candidate(int family, Term index) {
        Predicate<Trial> works() {
            Term fails = Failure.of(index);
            return trial -> !trial.at.holds(fails) && trial.choices.contains(new Choice(family, trial.at.of(index)));
        }
    }

    private final FlatGame game;
    private final Convention convention;
    private final Formula formula;
    private final Smt smt;
    private final Map<List<BigInteger>, BigInteger> values = new HashMap<>();

    Strategy(FlatGame game, Convention convention, Formula formula, Smt smt) {
        this.game = game;
        this.convention = convention;
        this.formula = formula;
        this.smt = smt;
    }

    /** Moves without loops, which may mention {@link Induction#SMALLER}; none if no few are enough. */
    List<FlatGame.Option> find() {
        List<Trial> open = game.state().size() > SIDES.size() ? new ArrayList<>() : trials();
        if (open.stream().anyMatch(trial -> trial.choices.isEmpty())) {
            return List.of();
        }
        List<Term> pool = pool();
        List<FlatGame.Option> moves = new ArrayList<>();
        while (!open.isEmpty()) {
            Candidate best = candidates(open.get(open.size() - 1), pool)
                    .map(each ->
                            Map.entry(each, open.stream().filter(each.works()).count()))
                    .reduce((a, b) -> b.getValue() > a.getValue() ? b : a)
                    .map(Map.Entry::getKey)
                    .orElse(null);
            if (best == null || moves.size() == MOST_MOVES || !open.removeIf(best.works())) {
                return List.of();
            }
            FlatGame.Option family = game.options().get(best.family);
            moves.add(family.loops().isEmpty() ? family : family.at(best.index));
        }
        return !moves.isEmpty() && suffice(moves) ? moves : List.of();
    }

    private boolean suffice(List<FlatGame.Option> moves) {
        Term works = Algebra.any(moves.stream().map(move -> {
            Term whole = Terms.add(
                    move.guard(),
                    Algebra.sum(move.parts().stream().flatMap(List::stream).toList()));
            return Algebra.all(
                    Terms.not(Failure.of(whole)), move.guard(), Terms.equal(formula.after(move, convention), V));
        }));
        return smt.isImpossible(
                Terms.and(Induction.needsMove(game.legal(), game, convention, formula), Terms.not(works)));
    }

    /** The smallest, and some others. */
    private List<Trial> trials() {
        List<Trial> all = new ArrayList<>();
        for (List<BigInteger> state :
                Grids.box(game.state().size(), SIDES.get(game.state().size() - 1))) {
            Evaluation at = Evaluation.at(state);
            long value = holds(game.legal(), at) ? Math.min(value(state).longValue(), SIDES.get(0)) : 0;
            Map<BigInteger, Set<Choice>> byValue = value == 0 ? Map.of() : choices(at);
            for (long v = 0; v < value && !byValue.isEmpty(); v++) {
                all.add(new Trial(at.with(V, v), byValue.getOrDefault(BigInteger.valueOf(v), Set.of())));
            }
        }
        Random random = new Random(0);
        return IntStream.range(0, all.size())
                .filter(i -> i < MOST_TRIALS || random.nextInt(all.size()) < MOST_TRIALS)
                .mapToObj(all::get)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The moves of the families that have at most one loop, by the values that they reach. */
    private Map<BigInteger, Set<Choice>> choices(Evaluation state) {
        Map<BigInteger, Set<Choice>> byValue = new HashMap<>();
        for (int family = 0; family < game.options().size(); family++) {
            FlatGame.Option option = game.options().get(family);
            for (long index : option.indices(state)) {
                Evaluation move = option.loops().isEmpty()
                        ? state
                        : state.with(option.variables().get(0), index);
                if (holds(option.guard(), move)) {
                    BigInteger reached = option.parts().size() == 1
                            ? value(option.parts().get(0).stream().map(move::of).toList())
                            : smt.value(formula.after(option, convention), move);
                    byValue.computeIfAbsent(reached, unseen -> new LinkedHashSet<>())
                            .add(new Choice(family, BigInteger.valueOf(index)));
                }
            }
        }
        return byValue;
    }

    /** The shortest first, and only those that the proof's numeration can read. */
    private List<Term> pool() {
        List<Term> numbers = Vocabulary.combinations(game.state()).toList();
        List<Term> others = new ArrayList<>(List.of(Terms.ZERO, Vocabulary.TWO));
        if (formula.kind() == Aspect.VALUES) {
            Term power = Vocabulary.power(Vocabulary.TWO, V);
            others.addAll(List.of(V, power, Terms.floorDivide(power, Vocabulary.TWO)));
        }
        // Each term of a nim-sum has a value that would make the whole 0.
        formula.value().subterms().filter(term -> term.is(Op.XOR)).forEach(sum -> {
            for (Term part : Terms.operands(sum, Op.XOR)) {
                List<Term> rest = new ArrayList<>(Terms.operands(sum, Op.XOR));
                rest.remove(part);
                others.add(Algebra.fold(Op.XOR, rest));
                others.add(Terms.apply(
                        Op.XOR, Algebra.fold(Op.XOR, rest), formula.kind() == Aspect.VALUES ? V : Terms.ONE));
            }
        });
        Numeration numeration = Hints.numeration(Terms.add(formula.value(), game.everyTerm()));
        numbers.forEach(n -> {
            others.add(Vocabulary.power(Vocabulary.TWO, Terms.subtract(Terms.apply(Op.BIT_LENGTH, n), Terms.ONE)));
            others.add(Terms.call(Beatty.PHI_INVERSE, n));
        });
        return Stream.concat(others.stream(), numbers.stream().flatMap(Vocabulary::functions))
                .filter(term -> Stream.ofNullable(Hints.numeration(term)).allMatch(own -> own.equals(numeration)))
                .filter(Hints::isAutomatic)
                .distinct()
                .sorted(Comparator.comparingInt(Term::size))
                .toList();
    }

    /** The moves that work in a trial, and whose index, or a coordinate that they leave, is next to a term of the pool. */
    private Stream<Candidate> candidates(Trial trial, List<Term> pool) {
        Map<BigInteger, List<Term>> byValue = new HashMap<>();
        List<Term> defined =
                pool.stream().filter(term -> !trial.at.holds(Failure.of(term))).toList();
        for (long offset : List.of(0L, 1L, -1L)) {
            defined.stream()
                    .map(term -> Terms.add(term, Terms.of(offset)))
                    .forEach(near -> byValue.computeIfAbsent(trial.at.of(near), unseen -> new ArrayList<>())
                            .add(near));
        }
        return trial.choices.stream()
                .flatMap(choice -> {
                    FlatGame.Option option = game.options().get(choice.family);
                    if (option.loops().isEmpty()) {
                        return Stream.of(new Candidate(choice.family, Terms.ZERO));
                    }
                    Term.Variable k = option.variables().get(0);
                    return Stream.concat(option.parts().stream().flatMap(List::stream), Stream.of(k))
                            .flatMap(handle -> {
                                Linear linear = Linear.of(handle, k);
                                return linear == null || Math.abs(linear.slope()) != 1
                                        ? Stream.<Candidate>of()
                                        : byValue
                                                .getOrDefault(
                                                        trial.at
                                                                .with(k, choice.index)
                                                                .of(handle),
                                                        List.of())
                                                .stream()
                                                .map(term -> Terms.multiply(
                                                        Terms.of(linear.slope()), Terms.subtract(term, linear.rest())))
                                                .map(index -> new Candidate(choice.family, index));
                            });
                })
                .distinct();
    }

    private BigInteger value(List<BigInteger> state) {
        return values.computeIfAbsent(state, unseen -> smt.value(formula.value(), Evaluation.at(state)));
    }

    private boolean holds(Term condition, Evaluation at) {
        return smt.value(condition, at).signum() != 0;
    }
}
