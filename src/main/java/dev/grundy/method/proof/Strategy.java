package dev.grundy.method.proof;

import dev.grundy.backend.automata.Hints;
import dev.grundy.backend.automata.Numeration;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Action;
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
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Finds a few moves, as terms in the state, among which one always reaches a given smaller value. They are guessed
 * from small states, and then proved to be enough.
 */
final class Strategy {
    private static final int MOST_MOVES = 8;
    private static final int SHORT_LIST = 16;
    private static final int MOST_TRIALS = 120;
    private static final Term.Variable V = Induction.SMALLER;

    /** By the number of coordinates, the side of the box from which trials are drawn. */
    private static final List<Integer> SIDES = List.of(70, 20, 8, 6);

    private final LinearGame game;
    private final Convention convention;
    private final Formula formula;
    private final Smt smt;

    Strategy(LinearGame game, Convention convention, Formula formula, Smt smt) {
        this.game = game;
        this.convention = convention;
        this.formula = formula;
        this.smt = smt;
    }

    /** Moves without loops, which may mention {@link Induction#SMALLER}; none if no few are enough. */
    List<LinearGame.Option> find() {
        List<Evaluation> open = game.state().size() > SIDES.size() ? new ArrayList<>() : trials();
        List<Term> pool = pool();
        List<LinearGame.Option> moves = new ArrayList<>();
        while (!open.isEmpty()) {
            List<Evaluation> some = open.subList(Math.max(0, open.size() - SHORT_LIST), open.size());
            Stream<LinearGame.Option> likely = widestFirst(candidates(open.get(open.size() - 1), pool), some);
            LinearGame.Option best =
                    widestFirst(likely.limit(SHORT_LIST), open).findFirst().orElse(null);
            if (best == null || moves.size() == MOST_MOVES || !open.removeIf(worksIn(best))) {
                return List.of();
            }
            moves.add(best);
        }
        Term stuck = Terms.not(Algebra.any(moves.stream()
                .map(move -> Terms.and(isLegal(move), Terms.equal(formula.after(move, convention), V)))));
        Term isSmaller = Terms.and(Terms.atMost(Terms.ZERO, V), Terms.less(V, formula.value()));
        Term canMove = convention.stuckPlayerWins() ? game.someMove(move -> Terms.TRUE) : Terms.TRUE;
        return !moves.isEmpty() && smt.isImpossible(Algebra.all(game.legal(), isSmaller, canMove, stuck))
                ? moves
                : List.of();
    }

    private Stream<LinearGame.Option> widestFirst(Stream<LinearGame.Option> moves, List<Evaluation> trials) {
        return moves.map(move ->
                        Map.entry(move, -trials.stream().filter(worksIn(move)).count()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** States, each with a value to reach: the smallest, and some others. */
    private List<Evaluation> trials() {
        List<Evaluation> all = new ArrayList<>();
        for (List<BigInteger> state :
                Grids.box(game.state().size(), SIDES.get(game.state().size() - 1))) {
            Evaluation at = Evaluation.at(state);
            long value =
                    holds(game.legal(), at) ? smt.value(formula.value(), at).longValue() : 0;
            boolean isSink = convention.stuckPlayerWins()
                    && game.options().stream()
                            .allMatch(option -> moves(option, at).isEmpty());
            LongStream.range(0, isSink ? 0 : Math.min(value, SIDES.get(0))).forEach(v -> all.add(at.with(V, v)));
        }
        Random random = new Random(0);
        return IntStream.range(0, all.size())
                .filter(i -> i < MOST_TRIALS || random.nextInt(all.size()) < MOST_TRIALS)
                .mapToObj(all::get)
                .collect(Collectors.toCollection(ArrayList::new));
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
            for (Term part : NimSum.parts(sum)) {
                List<Term> rest = new ArrayList<>(NimSum.parts(sum));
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

    /** The moves that work in one trial, and whose index, or a coordinate that they leave, is next to a term of the pool. */
    private Stream<LinearGame.Option> candidates(Evaluation trial, List<Term> pool) {
        Map<BigInteger, List<Term>> byValue = new HashMap<>();
        for (long offset : List.of(0L, 1L, -1L)) {
            for (Term term : pool) {
                Term near = Terms.add(term, Terms.of(offset));
                if (!trial.holds(Failure.of(near))) {
                    byValue.computeIfAbsent(trial.of(near), unseen -> new ArrayList<>())
                            .add(near);
                }
            }
        }
        List<LinearGame.Option> found = new ArrayList<>();
        for (LinearGame.Option option : game.options()) {
            for (Evaluation move : moves(option, trial)) {
                if (reaches(option, move) && option.loops().isEmpty()) {
                    found.add(option);
                } else if (reaches(option, move)) {
                    Term.Variable k = option.variables().get(0);
                    for (Term handle : Stream.concat(option.parts().stream().flatMap(List::stream), Stream.of(k))
                            .toList()) {
                        Linear linear = Linear.of(handle, k);
                        if (linear != null && Math.abs(linear.slope()) == 1) {
                            byValue.getOrDefault(move.of(handle), List.of())
                                    .forEach(term -> found.add(option.at(Terms.multiply(
                                            Terms.of(linear.slope()), Terms.subtract(term, linear.rest())))));
                        }
                    }
                }
            }
        }
        return found.stream().distinct();
    }

    /** The trial with each legal index of a family that has at most one. */
    private List<Evaluation> moves(LinearGame.Option option, Evaluation trial) {
        Stream<Evaluation> all = option.loops().isEmpty() ? Stream.of(trial) : Stream.of();
        if (option.loops().size() == 1) {
            Action.Loop loop = option.loops().get(0);
            long from = smt.value(loop.from(), trial).longValue();
            long to = smt.value(loop.to(), trial).longValue();
            all = LongStream.rangeClosed(Math.min(from, to), Math.max(from, to))
                    .limit(4L * SIDES.get(0))
                    .mapToObj(k -> trial.with(loop.variable(), k));
        }
        return all.filter(move -> holds(option.guard(), move)).toList();
    }

    private Predicate<Evaluation> worksIn(LinearGame.Option move) {
        Term isLegal = isLegal(move);
        return trial -> holds(isLegal, trial) && reaches(move, trial);
    }

    private static Term isLegal(LinearGame.Option move) {
        Term parts = Algebra.sum(move.parts().stream().flatMap(List::stream).toList());
        return Terms.and(Terms.not(Terms.or(Failure.of(parts), Failure.of(move.guard()))), move.guard());
    }

    private boolean reaches(LinearGame.Option move, Evaluation trial) {
        BigInteger value = move.parts().size() == 1
                ? smt.value(
                        formula.value(),
                        Evaluation.at(
                                move.parts().get(0).stream().map(trial::of).toList()))
                : smt.value(formula.after(move, convention), trial);
        return value.equals(trial.of(V));
    }

    private boolean holds(Term condition, Evaluation at) {
        return smt.value(condition, at).signum() != 0;
    }
}
