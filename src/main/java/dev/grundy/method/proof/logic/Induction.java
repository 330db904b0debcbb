package dev.grundy.method.proof.logic;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.method.Argument.Obligation;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Proves a formula f by induction on a rank. If f is right for every option of x, it is right for x when no option
 * has the value f(x) and each smaller value is some option's: that is the definition of mex. For outcomes, an
 * option of an N-position may be N too. In misère play a sink has the value 1 instead.
 */
public final class Induction {
    /** The smaller value that a move must reach. */
    public static final Term.Variable SMALLER = new Term.Variable(-1);

    public sealed interface Conclusion {}

    public record Holds(Ranking ranking, List<Obligation> obligations) implements Conclusion {}

    /** The formula is wrong at this state, or at one that play reaches from it. */
    public record Breaks(List<BigInteger> state) implements Conclusion {}

    private final FlatGame game;
    private final Convention convention;
    private final Formula formula;
    private final Smt smt;
    private final Budget budget;
    private final List<Obligation> obligations = new ArrayList<>();
    private final List<Breaks> breaks = new ArrayList<>();

    public Induction(FlatGame game, Convention convention, Formula formula, Smt smt, Budget budget) {
        this.game = game;
        this.convention = convention;
        this.formula = formula;
        this.smt = smt;
        this.budget = budget;
    }

    /**
     * Decides the formula.
     *
     * @throws GaveUp if the method does not apply
     */
    public Conclusion run(Notation notation) {
        requireSumTheorem();
        List<BigInteger> error = smt.least(game.error(), List.of(), game.state());
        if (error != null) {
            throw new GaveUp("a rule may be an error at " + notation.state(Algebra.constants(error)));
        }
        obligations.add(new Obligation("No rule is an error in any state.", game.error(), List.of()));
        Ranking ranking = Ranking.of(game, smt);
        Term rises =
                game.someMove(move -> Algebra.any(move.parts().stream().map(part -> Terms.not(ranking.isLower(part)))));
        obligations.add(new Obligation(
                "Every move lowers " + notation.tuple(ranking.ranks()) + ", so play ends.",
                Terms.and(game.legal(), rises),
                List.of()));
        Term value = formula.value();
        Term notNatural = Terms.or(Failure.of(value), Terms.less(value, Terms.ZERO));
        Term repeats = game.someMove(move -> Terms.equal(formula.after(move, convention), value));
        refute("The formula gives a natural number in every state.", notNatural, List.of());
        if (formula.kind() == Aspect.VALUES) {
            refute("The formula gives no option the value that it gives the state.", repeats, List.of());
        } else {
            refute("No move joins two states that the formula calls P.", Terms.and(formula.isP(), repeats), List.of());
        }
        if (convention.stuckPlayerWins()) {
            refute(
                    "The formula gives 1, which is N, to each state that has no move.",
                    Terms.not(Algebra.is(value, 1)),
                    game.noMove(move -> Terms.TRUE));
        }
        if (breaks.isEmpty()) {
            reachSmallerValues(notation);
        }
        return breaks.isEmpty()
                ? new Holds(ranking, List.copyOf(obligations))
                : Collections.min(breaks, Comparator.comparing(each -> Smt.size(each.state())));
    }

    private void requireSumTheorem() {
        if (!game.splits()) {
            return;
        } else if (!convention.hasSumTheorem()) {
            throw new GaveUp("its moves make sums, and the sum theorem does not hold in misère play");
        } else if (formula.kind() == Aspect.OUTCOMES) {
            throw new GaveUp("its moves make sums, whose outcomes do not follow from those of their parts");
        }
    }

    private void reachSmallerValues(Notation notation) {
        Formula.Case everywhere = new Formula.Case(Terms.TRUE, formula.value());
        if (!Presburger.allows(Terms.and(formula.value(), game.someMove(this::reaches)))) {
            reach(everywhere, List.of(), notation);
            return;
        }
        MoveGuesses guesses = new MoveGuesses(game, convention, formula, budget);
        List<MoveGuesses.Witness> uniform = guesses.guess(everywhere);
        if (uniform.size() == 1 && suffice(uniform, everywhere, notation)) {
            return;
        }

        for (Formula.Case each : formula.cases()) {
            reach(each, guesses.guess(each), notation);
        }
        Term noCase = Terms.not(Algebra.any(formula.cases().stream().map(Formula.Case::when)));
        Formula.Case base = new Formula.Case(noCase, formula.value());
        reach(base, guesses.guess(base), notation);
    }

    /** Moves that are named need no quantifier, which makes the sentence easier for the solver and the reader. */
    private void reach(Formula.Case in, List<MoveGuesses.Witness> guess, Notation notation) {
        if (!suffice(guess, in, notation)) {
            refute(isReached(in, notation), needsMove(in), game.noMove(this::reaches));
        }
    }

    private boolean suffice(List<MoveGuesses.Witness> moves, Formula.Case in, Notation notation) {
        Term works = Algebra.any(moves.stream()
                .map(witness -> Algebra.all(witness.when(), witness.move().guard(), reaches(witness.move()))));
        Term stuck = Algebra.all(game.legal(), needsMove(in), Terms.not(works));
        if (!smt.isImpossible(stuck)) {
            return false;
        }
        obligations.add(new Obligation(isReached(in, notation), stuck, List.of()));
        return true;
    }

    private String isReached(Formula.Case in, Notation notation) {
        return (formula.kind() == Aspect.VALUES
                        ? "Each value below the formula's is some option's"
                        : "Each state that the formula calls N has a move to one that it calls P")
                + (convention.stuckPlayerWins() ? ", if there is a move at all" : "")
                + (in.when().equals(Terms.TRUE) ? "." : ", where " + notation.condition(in.when()) + ".");
    }

    private Term needsMove(Formula.Case in) {
        return needsMove(in.when(), game, convention, formula);
    }

    /** That a state meets a condition, and must have a move to the value {@link #SMALLER}. */
    public static Term needsMove(Term when, FlatGame game, Convention convention, Formula formula) {
        return Algebra.all(
                when,
                Terms.atMost(Terms.ZERO, SMALLER),
                Terms.less(SMALLER, formula.value()),
                convention.stuckPlayerWins() ? game.someMove(move -> Terms.TRUE) : Terms.TRUE);
    }

    private Term reaches(FlatGame.Option move) {
        return Terms.equal(formula.after(move, convention), SMALLER);
    }

    private void refute(String meaning, Term condition, List<SmtSolver.Never> nevers) {
        obligations.add(new Obligation(meaning, Terms.and(game.legal(), condition), nevers));
        List<BigInteger> state = smt.least(Terms.and(game.legal(), condition), nevers, game.state());
        if (state != null) {
            breaks.add(new Breaks(state));
        }
    }
}
