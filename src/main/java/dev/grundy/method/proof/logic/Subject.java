package dev.grundy.method.proof.logic;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Component;
import dev.grundy.engine.EndlessPlay;
import dev.grundy.engine.Solver;
import dev.grundy.method.Context;
import dev.grundy.method.Period;
import dev.grundy.method.Shortcuts;
import dev.grundy.model.game.EndlessPlayErrors;
import dev.grundy.model.game.States;
import dev.grundy.model.game.View;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game under one convention, as the prover sees it. Small values come from a plain solver of its own, and so from the rules as written. */
public final class Subject {
    private static final Duration PERIOD_SEARCH = Duration.ofSeconds(3);

    private final Ruleset game;
    private final Convention convention;
    private final Context context;
    private final Budget budget;
    private final Solver solver;

    /** Play that does not end leaves the game without a formula, and is slow to find again. */
    private @Nullable GaveUp endless;

    public Subject(Ruleset game, Convention convention, Context context) {
        this.context = context;
        this.game = game;
        this.convention = convention;
        this.budget = context.budget();
        this.solver = new Solver(budget, true);
    }

    /** How it is written before {@code at}. */
    public String name() {
        return convention.isNormal() && !game.isNamed() ? "(" + game.name() + ")" : convention.around(game.name());
    }

    /** How a state is written after {@code at}, given the spellings of its coordinates. */
    String state(List<String> coordinates) {
        return game.spellState(coordinates);
    }

    public List<String> coordinateNames() {
        return game.coordinateNames();
    }

    public Convention convention() {
        return convention;
    }

    @Nullable
    public IntegerRules rules() {
        return game.statedRules();
    }

    /**
     * The value of a small state; -1 if it is not a state of the game.
     *
     * @throws GaveUp if the game has no value there
     */
    public long plainValue(List<BigInteger> coordinates) {
        budget.tick();
        if (endless != null) {
            throw endless;
        }
        Value written = written(coordinates);
        try {
            Value state = game.state(written);
            if (!game.admits(state)) {
                return -1;
            }
            return ((Int) convention.value(solver, List.of(new Component<>(game, state)))).value();
        } catch (EndlessPlay play) {
            endless = noValue(written, EndlessPlayErrors.explain(play));
            throw endless;
        } catch (Problem problem) {
            throw noValue(written, problem);
        }
    }

    private GaveUp noValue(Value state, Problem problem) {
        List<String> numbers =
                States.coordinates(state).stream().map(Spelling::brief).toList();
        return new GaveUp("it has no value at " + state(numbers) + " ("
                + problem.diagnostic().message() + ")");
    }

    /** The period that a theorem proves, if there is one. */
    @Nullable
    public Period period() {
        Shortcuts theorems = context.everyShortcut(game);
        if (theorems.knownPeriod(convention) == null) {
            try {
                budget.finishesWithin(PERIOD_SEARCH, () -> theorems.period(convention, null));
            } catch (Problem noPeriod) {
                return null;
            }
        }
        return theorems.knownPeriod(convention);
    }

    /** The value of a heap, from the table that proved the period. */
    public long tabulatedValue(int heap) {
        BigInteger value = context.everyShortcut(game).value(List.of(Int.of(heap)), convention);
        return value != null ? value.longValueExact() : plainValue(List.of(BigInteger.valueOf(heap)));
    }

    /** The state with some coordinates, as a value of the language. */
    public static Value written(List<BigInteger> coordinates) {
        return States.of(coordinates.stream().map(Whole::of).toList());
    }

    /** What a formula must state of itself, since the game as it is written has other states too. */
    Term scope() {
        IntegerRules rules = game instanceof View view && view.isFamily() ? rules() : null;
        return rules == null
                ? Terms.TRUE
                : Algebra.restrictions(rules.where(), Algebra.coordinates(rules.coordinates())).stream()
                        .reduce(Terms.TRUE, Terms::and);
    }
}
