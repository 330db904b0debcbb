package dev.grundy.method.proof;

import dev.grundy.backend.SmtSolver;
import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Prover;
import dev.grundy.method.Shortcut;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.method.proof.logic.Subject;
import dev.grundy.model.game.HeapGame;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.report.Result;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Guesses formulas and proves them by induction: for {@code prove} and {@code formula}, and for huge states. */
public final class ProvedFormulas implements Method, Prover {
    private final Context context;
    private final SmtSolver solver;
    private final Map<GameSum, FormulaFinder> finders = new HashMap<>();

    private final Set<Value> breaks = new HashSet<>();

    public ProvedFormulas(Context context, SmtSolver solver) {
        this.context = context;
        this.solver = solver;
    }

    /** A set of amounts that can be listed has a periodicity theorem, and needs no guess. */
    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        TakeSet set = game instanceof HeapGame heaps ? heaps.takeSet() : null;
        boolean applies = game instanceof RuleGame || (set != null && !(set instanceof TakeSet.Listed));
        return applies ? new FormulaShortcut(game, this, context) : null;
    }

    @Override
    public Conclusion decide(Claim claim) {
        try (Smt smt = new Smt(solver, context.budget())) {
            return new Deduction(
                            claim, question -> finder(question.game(), question.convention()), smt, context.budget())
                    .run();
        } catch (GaveUp gaveUp) {
            return new Unknown(gaveUp.reason());
        }
    }

    /** On one heap, proved values are enough. Otherwise the P-positions come first, unless they say little. */
    @Override
    public Result formula(GameSum sum) {
        Ruleset game = sum.only();
        if (game == null) {
            return new DescribedSum(sum.games().stream()
                    .map(part -> finder(part, sum.convention()))
                    .map(finder -> new Described(finder, finder.find(Aspect.VALUES)))
                    .toList());
        }
        FormulaFinder finder = finder(game, sum.convention());
        boolean isOneHeap = game.coordinateNames().size() == 1;
        Described values =
                new Described(finder, isOneHeap ? finder.find(Aspect.VALUES) : finder.closedForm(Aspect.VALUES));
        if (isOneHeap && values.standing() == Standing.PROVED) {
            return values;
        }
        Described outcomes = new Described(finder, finder.find(Aspect.OUTCOMES));
        if (values.standing() == Standing.NONE || outcomes.found().equals(values.found())) {
            return outcomes.standing() == Standing.NONE ? values : outcomes;
        }
        boolean valuesSayMore = finder.hasFewPPositions() || values.standing().compareTo(outcomes.standing()) < 0;
        return valuesSayMore ? values.beside(outcomes) : outcomes.beside(values);
    }

    /** Whether some game's induction first broke at a state. Its value is then known, however soon a table might give it. */
    boolean isBreak(Value state) {
        return !breaks.isEmpty() && breaks.contains(state);
    }

    FormulaFinder finder(Ruleset game, Convention convention) {
        return finders.computeIfAbsent(
                GameSum.of(game).under(convention),
                unseen -> new FormulaFinder(
                        new Subject(game, convention, context),
                        solver,
                        context.budget(),
                        state -> breaks.add(Subject.written(state))));
    }
}
