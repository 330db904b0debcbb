package dev.grundy.method.proof;

import dev.grundy.method.Context;
import dev.grundy.method.Shortcut;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.method.proof.logic.Subject;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Focus;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Solves rules for the moves from a state that has too many to list. Each answer is null if it cannot. */
final class MoveFinder {
    private static final int MOST_PERMUTED = 4;
    private static final BigInteger LONGEST_RUN = BigInteger.valueOf(1 << 16);

    private static final BigInteger LONGEST_LISTED = BigInteger.valueOf(1 << 27);

    private final Ruleset game;
    private final FormulaFinder finder;
    private final List<BigInteger> state;
    private final Context context;

    MoveFinder(Ruleset game, FormulaFinder finder, List<BigInteger> state, Context context) {
        this.game = game;
        this.finder = finder;
        this.state = state;
        this.context = context;
    }

    /**
     * All the moves to options at which a proved formula has a value, if they are few. The solver finds the numbers
     * in the rules' loops, and the rules are then run at just those, which gives each move its name.
     */
    @Nullable
    List<Move> movesTo(Formula formula, BigInteger value) {
        return solve((smt, rules) -> {
            Set<Move> moves = new LinkedHashSet<>();
            for (FlatGame.Option option : rules.options()) {
                List<Term> numbers = Stream.concat(
                                option.parts().stream().flatMap(List::stream), option.variables().stream())
                        .toList();
                int distinctive =
                        numbers.size() - (game.hasLabels() ? 0 : option.loops().size());
                Term after = formula.after(option, finder.game().convention());
                Term wanted = Algebra.all(here(rules), option.guard(), Terms.equal(after, new Term.Constant(value)));
                List<BigInteger> found;
                for (int count = 0; (found = smt.find(wanted, List.of(), numbers)) != null; count++) {
                    List<Move> named = name(option, found);
                    moves.addAll(named);
                    if (named.isEmpty()) {
                        return null;
                    } else if (Math.max(count, moves.size()) > Shortcut.MovesByValue.MOST_NAMED) {
                        requireListable(smt, option, named.get(0));
                        return null;
                    }
                    wanted = Terms.and(
                            wanted, Terms.not(Algebra.same(numbers.subList(0, distinctive), Algebra.constants(found))));
                }
            }
            return moves.stream()
                    .sorted((a, b) ->
                            Order.compare(b.target().written(), a.target().written()))
                    .toList();
        });
    }

    /** Too many to solve for are left to be picked out of all the options, unless that would never end. */
    private void requireListable(Smt smt, FlatGame.Option option, Move example) {
        Action.Loop outer = option.loops().stream().findFirst().orElse(null);
        if (outer != null
                && smt.value(Terms.subtract(outer.to(), outer.from()), Evaluation.at(state))
                                .abs()
                                .compareTo(LONGEST_LISTED.multiply(BigInteger.valueOf(Math.abs(outer.step()))))
                        > 0) {
            throw Problem.limit(
                            "more than " + Shortcut.MovesByValue.MOST_NAMED + " moves qualify, among too many to list")
                    .note("one of them leaves "
                            + Spelling.brief(example.target().written()))
                    .help("`grundy`, `outcome` and `is_move` can still be asked");
        }
    }

    /** The moves of a solution, which has the coordinates of the option's parts and then the numbers in its loops. */
    private List<Move> name(FlatGame.Option option, List<BigInteger> solution) {
        List<Value> left = new ArrayList<>();
        int size = state.size();
        for (int i = 0; i < option.parts().size(); i++) {
            left.add(Subject.written(solution.subList(i * size, (i + 1) * size)));
        }
        if (option.isRun() && solution.get(1).subtract(solution.get(0)).compareTo(LONGEST_RUN) > 0) {
            return List.of();
        }
        List<Value> parts = option.isRun()
                ? Range.of((Whole) left.get(0), (Whole) left.get(1)).list()
                : left.stream().sorted(Order::compare).toList();
        List<Move> moves = new ArrayList<>();
        Focus focus = Focus.on(solution.subList(left.size() * size, solution.size()));
        game.moves(Subject.written(state), focus, move -> {
            if (Part.states(move.target().parts()).equals(parts)) {
                moves.add(move);
            }
        });
        return moves;
    }

    /** Whether a move leaves just these parts, beside heaps of 0 that have no move. */
    @Nullable
    Boolean canLeave(List<List<BigInteger>> left) {
        List<List<Term>> parts = left.stream().map(Algebra::constants).toList();
        return solve((smt, rules) -> rules.options().stream()
                        .anyMatch(option -> option.isRun() || option.parts().size() > MOST_PERMUTED)
                ? null
                : !smt.isImpossible(Terms.and(here(rules), rules.someMove(option -> match(option.parts(), parts)))));
    }

    private Term match(List<List<Term>> parts, List<List<Term>> wanted) {
        if (parts.size() < wanted.size() || parts.isEmpty()) {
            return wanted.isEmpty() ? Terms.TRUE : Terms.FALSE;
        }
        List<List<Term>> later = parts.subList(1, parts.size());
        Term any = game.hasIdleZero() && later.size() >= wanted.size()
                ? Terms.and(Algebra.is(parts.get(0).get(0), 0), match(later, wanted))
                : Terms.FALSE;
        for (int i = 0; i < wanted.size(); i++) {
            List<List<Term>> others = new ArrayList<>(wanted);
            any = Terms.or(any, Terms.and(Algebra.same(parts.get(0), others.remove(i)), match(later, others)));
        }
        return any;
    }

    private Term here(FlatGame rules) {
        return Algebra.same(rules.state(), Algebra.constants(state));
    }

    private <T> @Nullable T solve(BiFunction<Smt, FlatGame, @Nullable T> question) {
        try (Smt smt = finder.newSmt()) {
            FlatGame rules = finder.rules();
            return smt.isImpossible(Terms.and(here(rules), rules.error())) ? question.apply(smt, rules) : null;
        } catch (GaveUp gaveUp) {
            context.noteSetback(gaveUp.reason());
            return null;
        }
    }
}
