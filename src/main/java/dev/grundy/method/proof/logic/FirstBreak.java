package dev.grundy.method.proof.logic;

import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is left of a formula whose induction breaks: it is true below the rank of the first break, and the mex rule
 * gives the value there. That can refute a claim at a state which no search would reach.
 *
 * @param domain that state and those of lower rank, which no move leaves
 * @param formula proved by induction on the domain
 */
public record FirstBreak(List<BigInteger> state, Term domain, Formula formula) {
    private static final int MOST_TRIES = 4;

    /** Starts from some break, and goes on to any earlier one. */
    public static @Nullable FirstBreak find(
            FlatGame game, Subject subject, Formula guess, List<BigInteger> someBreak, Smt smt, Budget budget) {
        Ranking ranking = Ranking.of(game, smt);
        List<BigInteger> state = someBreak;
        for (int i = 0; i < MOST_TRIES; i++) {
            Term here = Algebra.same(game.state(), Algebra.constants(state));
            Term domain = Terms.or(here, ranking.isBelow(state));
            Term value = valueByOptions(game, subject.convention(), guess, here, smt);
            Term mended = guess.kind() == Aspect.VALUES
                    ? Terms.choose(here, value, guess.value())
                    : Formula.outcome(Terms.choose(here, Algebra.is(value, 0), guess.isP()));
            Formula formula = new Formula(guess.kind(), mended, List.of());
            FlatGame part = new FlatGame(game.state(), Terms.and(game.legal(), domain), game.options(), game.error());
            Induction.Conclusion conclusion =
                    new Induction(part, subject.convention(), formula, smt, budget).run(new Notation(subject));
            if (!(conclusion instanceof Induction.Breaks earlier)) {
                return new FirstBreak(state, domain, formula);
            }
            state = earlier.state();
        }
        return null;
    }

    private static Term valueByOptions(FlatGame game, Convention convention, Formula guess, Term here, Smt smt) {
        if (smt.isImpossible(Terms.and(here, game.someMove(move -> Terms.TRUE)))) {
            return Terms.of(convention.sinkValue());
        }
        Term mex = Induction.SMALLER;
        List<BigInteger> least = smt.least(
                Terms.and(here, Terms.atMost(Terms.ZERO, mex)),
                game.noMove(move -> Terms.equal(guess.after(move, convention), mex)),
                List.of(mex));
        return least == null ? Terms.ZERO : new Term.Constant(least.get(0));
    }
}
