package dev.grundy.method.proof;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Component;
import dev.grundy.engine.EndlessPlay;
import dev.grundy.engine.Solver;
import dev.grundy.method.Period;
import dev.grundy.model.game.EndlessPlayErrors;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows a game to the prover. Small values come from a plain solver of its own, and so from the rules as written. */
public final class GameSubject implements Subject {
    private static final Duration PERIOD_SEARCH = Duration.ofSeconds(3);

    private final Ruleset game;
    private final boolean misere;
    private final Budget budget;
    private final Solver solver;

    public GameSubject(Ruleset game, boolean misere, Budget budget) {
        this.game = game;
        this.misere = misere;
        this.budget = budget;
        this.solver = new Solver(budget, true);
    }

    @Override
    public String name() {
        return misere ? Convention.MISERE.around(game.name()) : game.isNamed() ? game.name() : "(" + game.name() + ")";
    }

    @Override
    public List<String> coordinateNames() {
        return game.coordinateNames();
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public @Nullable IntegerRules rules() {
        return game.integerRules();
    }

    @Override
    public long plainValue(List<BigInteger> coordinates) {
        budget.tick();
        Value written = FormulaTheory.state(coordinates);
        try {
            Value state = game.state(written);
            if (!game.admits(state)) {
                return -1;
            }
            Component<Value> component = new Component<>(game, state);
            return (misere ? solver.misereGrundy(List.of(component)) : solver.grundy(component)).longValueExact();
        } catch (EndlessPlay endless) {
            throw noValue(written, EndlessPlayErrors.explain(endless));
        } catch (Problem problem) {
            throw noValue(written, problem);
        }
    }

    private static NoProof noValue(Value state, Problem problem) {
        return new NoProof("it has no value at " + Spelling.brief(state) + " ("
                + problem.diagnostic().message() + ")");
    }

    @Override
    public @Nullable Period period() {
        Theory theory = game.closedForm();
        if (theory == null) {
            return null;
        }
        if (theory.knownPeriod(misere) == null) {
            try {
                budget.finishesWithin(PERIOD_SEARCH, () -> theory.period(misere, null));
            } catch (Problem noPeriod) {
                return null;
            }
        }
        return theory.knownPeriod(misere);
    }

    @Override
    public long tabulatedValue(int heap) {
        Theory theory = Objects.requireNonNull(game.closedForm());
        BigInteger value = misere ? theory.misereValue(List.of(Int.of(heap))) : theory.value(Int.of(heap));
        return value != null ? value.longValueExact() : plainValue(List.of(BigInteger.valueOf(heap)));
    }
}
