package dev.grundy.method.proof;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.method.Period;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Presburger;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds and remembers the formulas of one game. */
final class FormulaFinder {
    static final Finding OUT_OF_TIME = new Finding.None("the solver ran out of time");

    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** With a longer period, or more exceptions, the periodicity theorem reads better than an induction. */
    private static final int MOST_CASES = 12;

    private final Subject game;
    private final SmtSolver solver;
    private final Budget budget;
    private final Guesses guesses;
    private final Map<Aspect, Finding> found = new EnumMap<>(Aspect.class);
    private @Nullable Boolean isLinear;
    private boolean searching;

    FormulaFinder(Subject game, SmtSolver solver, Budget budget) {
        this.solver = solver;
        this.game = game;
        this.budget = budget;
        this.guesses = new Guesses(game, budget);
    }

    Subject game() {
        return game;
    }

    /** The formula as a claim in the language's spelling. */
    String spell(Formula formula) {
        return notation().claim(game.name(), formula);
    }

    /** The best that is known of the values; or of the outcomes, which a formula for the values also gives. */
    Finding find(Aspect kind) {
        Finding own = search(kind);
        if (kind == Aspect.VALUES || own instanceof Finding.Proved) {
            return own;
        }
        Finding values = search(Aspect.VALUES);
        return values instanceof Finding.Proved || own instanceof Finding.None ? values : own;
    }

    /** Tries a formula that a claim suggests, and remembers it if it is true. */
    Finding offer(Formula formula) {
        Finding finding = patiently(() -> {
            Presburger.require(formula.value(), "the formula is not linear: it has");
            return guesses.agrees(formula)
                    ? prove(new Guesses.Guess(formula, null))
                    : new Finding.None("the claim is not a formula for every state");
        });
        if (finding instanceof Finding.Proved && !(found.get(formula.kind()) instanceof Finding.Proved)) {
            found.put(formula.kind(), finding);
        }
        return finding;
    }

    private Finding search(Aspect kind) {
        Finding finding = found.get(kind);
        if (finding == null && searching) {
            return new Finding.None("its rules ask about the game itself");
        } else if (finding == null) {
            finding = patiently(() -> byPeriodOrGuess(kind));
            found.put(kind, finding);
        }
        return finding;
    }

    private Finding patiently(Supplier<Finding> search) {
        Finding[] finding = {OUT_OF_TIME};
        searching = true;
        try {
            budget.finishesWithin(PATIENCE, () -> finding[0] = search.get());
            return finding[0];
        } catch (GaveUp gaveUp) {
            return new Finding.None(gaveUp.reason());
        } finally {
            searching = false;
        }
    }

    private Finding byPeriodOrGuess(Aspect kind) {
        Period period = game.period();
        if (period == null) {
            return byGuess(kind);
        }
        boolean brief = period.period() <= MOST_CASES && period.preperiod() <= MOST_CASES && game.rules() != null;
        Finding finding = brief ? byGuess(kind) : new Finding.None("the period gives the values");
        if (finding instanceof Finding.Proved || kind == Aspect.OUTCOMES) {
            return finding;
        }
        Formula formula = Residues.of(period, game::tabulatedValue).formula(kind);
        return new Finding.Proved(formula, period.theorem(), () -> Narration.ofPeriod(game, period), period);
    }

    /** A guess that is not proved gets a second chance from more values, which may also do away with it. */
    private Finding byGuess(Aspect kind) {
        Finding finding = new Finding.None("formulas are guessed only for one, two or three coordinates");
        Guesses.Guess tried = null;
        for (int side : guesses.sides()) {
            Guesses.Guess guess = guesses.guess(kind, side);
            if (guess == null) {
                finding = new Finding.None("no formula of residues and linear functions fits " + guesses.evidence());
            } else if (!guess.equals(tried)) {
                finding = prove(guess);
            }
            if (finding instanceof Finding.Proved) {
                break;
            }
            tried = guess;
        }
        return finding;
    }

    private Finding prove(Guesses.Guess guess) {
        Formula formula = guess.formula();
        try (Smt smt = newSmt()) {
            LinearGame rules = linear();
            rules.options()
                    .forEach(move -> Presburger.require(formula.after(move, game.convention()), "the formula has"));
            Induction.Conclusion conclusion =
                    new Induction(rules, game.convention(), formula, smt, budget).run(notation());
            if (conclusion instanceof Induction.Breaks breaks) {
                return new Finding.Broken(
                        breaks.state(),
                        "`" + spell(formula) + "` fits the small states, but its induction breaks at "
                                + notation().state(Algebra.constants(breaks.state())));
            }
            return new Finding.Proved(
                    formula,
                    "induction",
                    () -> Narration.ofInduction(game, rules, formula, (Induction.Holds) conclusion, newSmt()),
                    guess.shape() == null ? null : guess.shape().asPeriod("a formula that is proved by induction"));
        } catch (GaveUp gaveUp) {
            return new Finding.Conjectured(formula, gaveUp.reason());
        }
    }

    /** Whether the rules allow an induction at all. If not, a question need not wait for a guess. */
    boolean isLinear() {
        if (isLinear == null) {
            try {
                linear();
                isLinear = true;
            } catch (GaveUp notLinear) {
                isLinear = false;
            }
        }
        return isLinear;
    }

    /** What the guesses rest on, as a phrase. */
    String evidence() {
        return guesses.evidence();
    }

    /**
     * The game's rules.
     *
     * @throws GaveUp if they are not linear
     */
    LinearGame linear() {
        IntegerRules rules = game.rules();
        if (rules == null || rules.isList()) {
            throw new GaveUp("its rules are not linear, and no theorem gives it a period");
        }
        return LinearGame.of(rules);
    }

    private Notation notation() {
        return new Notation(game.coordinateNames());
    }

    Smt newSmt() {
        return new Smt(solver, budget);
    }
}
