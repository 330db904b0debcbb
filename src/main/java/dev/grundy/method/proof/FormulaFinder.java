package dev.grundy.method.proof;

import dev.grundy.backend.SmtSolver;
import dev.grundy.backend.automata.Hints;
import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.method.Period;
import dev.grundy.method.proof.guess.Guesses;
import dev.grundy.method.proof.guess.Patches;
import dev.grundy.method.proof.guess.Residues;
import dev.grundy.method.proof.guess.Samples;
import dev.grundy.method.proof.guess.Statement;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FirstBreak;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.method.proof.logic.Subject;
import dev.grundy.method.proof.prose.Narration;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and remembers the formulas of one game. */
final class FormulaFinder {
    static final Finding OUT_OF_TIME = new Finding.None("the solver ran out of time");
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** With a longer period, or more exceptions, the periodicity theorem reads better than an induction. */
    private static final int MOST_CASES = 12;

    /** Values that just count up to their period need only one case, and the samples show periods up to this. */
    private static final int LONGEST_COUNT = 120;

    private enum Form {
        CLOSED,
        AUTOMATON
    }

    private final Subject game;
    private final SmtSolver solver;
    private final Budget budget;
    private final Consumer<List<BigInteger>> salvaged;
    private final Samples samples;
    private final Guesses guesses;
    private final Map<Aspect, Finding> found = new EnumMap<>(Aspect.class);
    private final Set<Aspect> learned = EnumSet.noneOf(Aspect.class);
    private final List<FirstBreak> firstBreaks = new ArrayList<>();
    private @Nullable Boolean hasTheory;
    private @Nullable Supplier<String> lastUse;
    private boolean searching;

    /** The consumer is told each state at which an induction broke, once a formula has been salvaged for it. */
    FormulaFinder(Subject game, SmtSolver solver, Budget budget, Consumer<List<BigInteger>> salvaged) {
        this.salvaged = salvaged;
        this.solver = solver;
        this.game = game;
        this.budget = budget;
        this.samples = new Samples(game, this::newSmt, budget);
        this.guesses = new Guesses(samples, budget);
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
        Finding closed = closedForm(kind);
        return closed instanceof Finding.Proved ? closed : either(kind, each -> search(each, Form.AUTOMATON));
    }

    /** The same without automata, which take longer to guess. */
    Finding closedForm(Aspect kind) {
        return either(kind, each -> search(each, Form.CLOSED));
    }

    private static Finding either(Aspect kind, Function<Aspect, Finding> search) {
        Finding own = search.apply(kind);
        if (kind == Aspect.VALUES || own instanceof Finding.Proved) {
            return own;
        }
        Finding values = search.apply(Aspect.VALUES);
        return values instanceof Finding.Proved || own instanceof Finding.None ? values : own;
    }

    /** Tries the formula that a claim states, and remembers it if it is true. */
    Finding offer(Statement statement) {
        Finding finding = patiently(() -> statement.readings().stream()
                .flatMap(value -> Stream.ofNullable(guesses.stated(statement.kind(), value)))
                .findFirst()
                .map(this::prove)
                .orElse(new Finding.None("the claim is not a formula for every state")));
        if (finding instanceof Finding.Proved && !(found.get(statement.kind()) instanceof Finding.Proved)) {
            found.put(statement.kind(), finding);
        }
        return finding;
    }

    /** Proves what it can of a formula whose induction breaks far out, so that {@link #provedAt} has the state. */
    void salvage(Finding.Broken broken) {
        if (broken.isFarOut()) {
            patiently(() -> {
                try (Smt smt = newSmt()) {
                    FirstBreak first = FirstBreak.find(rules(), game, broken.formula(), broken.state(), smt, budget);
                    if (first != null) {
                        firstBreaks.add(first);
                        salvaged.accept(first.state());
                    }
                }
                return broken;
            });
        }
    }

    /** A formula that has been salvaged for some states, this one among them. */
    @Nullable
    Formula provedAt(List<BigInteger> state, Aspect kind) {
        return firstBreaks.stream()
                .filter(each -> kind == Aspect.OUTCOMES || each.formula().kind() == kind)
                .filter(each -> Evaluation.at(state).holds(each.domain()))
                .map(FirstBreak::formula)
                .findFirst()
                .orElse(null);
    }

    /** Records that a formula has answered a question, for this reason. */
    void noteUse(Supplier<String> reason) {
        lastUse = reason;
    }

    /** The reason of the last such answer since this was called before. */
    @Nullable
    Supplier<String> takeLastUse() {
        Supplier<String> taken = lastUse;
        lastUse = null;
        return taken;
    }

    private Finding search(Aspect kind, Form form) {
        Finding finding = found.get(kind);
        if (finding == null && searching) {
            return new Finding.None("its rules ask about the game itself");
        } else if (finding == null) {
            finding = patiently(() -> byPeriodOrGuess(kind));
        } else if (form == Form.AUTOMATON
                && (finding instanceof Finding.None || finding instanceof Finding.Conjectured)
                && !finding.equals(OUT_OF_TIME)
                && !searching
                && learned.add(kind)) {
            Finding none = finding;
            finding = patiently(() -> byAutomaton(kind, none));
        }
        found.put(kind, finding);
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
        boolean counts = period.preperiod() == 0
                && period.period() <= LONGEST_COUNT
                && IntStream.range(0, period.period()).allMatch(n -> game.tabulatedValue(n) == n);
        boolean brief = game.rules() != null && (counts || Math.max(period.period(), period.preperiod()) <= MOST_CASES);
        Finding finding = brief ? byGuess(kind) : new Finding.None("the period gives the values");
        if (finding instanceof Finding.Proved || kind == Aspect.OUTCOMES) {
            return finding;
        }
        Formula formula = Residues.of(period, game::tabulatedValue).formula(kind);
        return new Finding.Proved(formula, period.theorem(), () -> Narration.ofPeriod(game, period), period);
    }

    private Finding byGuess(Aspect kind) {
        Finding finding = firstThatLasts(guesses.closedForms(kind));
        return finding != null ? finding : new Finding.None("no formula that is tried fits " + evidence());
    }

    /** An automaton is no formula to read, so it is worth nothing without a proof. */
    private Finding byAutomaton(Aspect kind, Finding otherwise) {
        boolean canProve = hasTheory() && (kind == Aspect.VALUES || !rules().splits());
        Finding finding =
                canProve ? firstThatLasts(guesses.automata(kind, Hints.numeration(rules().everyTerm()))) : null;
        if (finding instanceof Finding.Conjectured guess) {
            return otherwise instanceof Finding.Conjectured ? otherwise : new Finding.None(guess.why());
        }
        return Objects.requireNonNullElse(finding, otherwise);
    }

    /** What becomes of the first guess that is proved, or that more samples bear out. */
    private @Nullable Finding firstThatLasts(List<Supplier<Guesses.@Nullable Guess>> ways) {
        for (Supplier<Guesses.@Nullable Guess> way : ways) {
            Guesses.Guess guess = way.get();
            Finding finding = guess == null ? null : prove(guess);
            if (finding instanceof Finding.Proved || (guess != null && guesses.isBorneOut(guess.formula()))) {
                return finding;
            }
        }
        return null;
    }

    private Finding prove(Guesses.Guess guess) {
        Formula formula = guess.formula();
        try (Smt smt = newSmt()) {
            FlatGame rules = rules();
            Induction.Conclusion conclusion =
                    new Induction(rules, game.convention(), formula, smt, budget).run(notation());
            if (conclusion instanceof Induction.Breaks breaks) {
                return new Finding.Broken(
                        formula,
                        breaks.state(),
                        "`" + spell(formula) + "` fits the small states, but its induction breaks at "
                                + notation().state(Algebra.constants(breaks.state())));
            }
            return new Finding.Proved(
                    formula,
                    smt.usedAutomata() ? "induction with automata" : "induction",
                    () -> Narration.ofInduction(game, rules, formula, (Induction.Holds) conclusion, newSmt()),
                    guess.shape() == null ? null : guess.shape().asPeriod("a formula that is proved by induction"));
        } catch (GaveUp gaveUp) {
            return new Finding.Conjectured(formula, gaveUp.reason());
        }
    }

    /** Whether a solver can read the rules. If not, a question need not wait for a guess. */
    boolean hasTheory() {
        if (hasTheory == null) {
            try {
                Term rules = rules().everyTerm();
                hasTheory = Presburger.allows(rules) || Hints.isAutomatic(rules);
            } catch (GaveUp notLowered) {
                hasTheory = false;
            }
        }
        return hasTheory;
    }

    /** Whether only the smallest states and the axes have P-positions, so that its outcomes say little. */
    boolean hasFewPPositions() {
        return samples.states().stream()
                .noneMatch(state -> Collections.min(state).signum() > 0
                        && Collections.max(state).intValue() >= Patches.INLAND
                        && samples.value(Aspect.OUTCOMES, state) == 0);
    }

    /** What the guesses rest on, as a phrase. */
    String evidence() {
        return samples.evidence();
    }

    /**
     * The game's rules.
     *
     * @throws GaveUp if they are not arithmetic on integers
     */
    FlatGame rules() {
        IntegerRules rules = game.rules();
        if (rules == null || rules.isList()) {
            throw new GaveUp("its rules are not arithmetic that a prover can read, and no theorem gives it a period");
        }
        return FlatGame.of(rules);
    }

    private Notation notation() {
        return new Notation(game);
    }

    Smt newSmt() {
        return new Smt(solver, budget);
    }
}
