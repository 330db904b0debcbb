package dev.grundy.method.proof.logic;

import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why play ends: natural numbers, in lexicographic order, that are lower in each part that a move leaves.
 *
 * @param ranks terms in the coordinates
 */
public record Ranking(List<Term> ranks) {
    private static final int MOST_GUESSES = 12;

    /**
     * Finds a ranking.
     *
     * @throws GaveUp if there is none of the kinds that are tried
     */
    static Ranking of(FlatGame game, Smt smt) {
        List<Term> state = game.state();
        List<Ranking> usual = new ArrayList<>(List.of(new Ranking(List.of(Algebra.sum(state)))));
        for (int first = 0; first < state.size() && state.size() > 1; first++) {
            List<Term> order = new ArrayList<>(state);
            Collections.rotate(order, -first);
            usual.add(new Ranking(List.copyOf(order)));
            Collections.reverse(order);
            usual.add(new Ranking(List.copyOf(order)));
        }
        usual.add(new Ranking(List.of(Algebra.fold(Op.MAX, state), Algebra.sum(state))));
        return usual.stream()
                .distinct()
                .filter(ranking -> ranking.risingMove(game, smt) == null)
                .findFirst()
                .orElseGet(() -> weighted(game, smt));
    }

    /** Each move that the weights do not lower is one more constraint on the next guess at them. */
    private static Ranking weighted(FlatGame game, Smt smt) {
        List<Term> weights = game.state();
        Term known = Terms.areNatural(weights);
        for (int i = 0; i < MOST_GUESSES; i++) {
            List<BigInteger> guess = smt.least(known, List.of(), weights);
            if (guess == null) {
                break;
            }
            Ranking ranking = new Ranking(List.of(dot(guess, game.state())));
            List<BigInteger> change = ranking.risingMove(game, smt);
            if (change == null) {
                return ranking;
            }
            known = Terms.and(known, Terms.less(dot(change, weights), Terms.ZERO));
        }
        throw new GaveUp("play may never end: no rank was found that every move lowers");
    }

    private static Term dot(List<BigInteger> weights, List<Term> terms) {
        return Algebra.sum(IntStream.range(0, terms.size())
                .mapToObj(i -> Terms.multiply(new Term.Constant(weights.get(i)), terms.get(i)))
                .toList());
    }

    /** The change in the coordinates by some move that does not lower the rank; null if every move does. */
    private @Nullable List<BigInteger> risingMove(FlatGame game, Smt smt) {
        for (FlatGame.Option option : game.options()) {
            for (List<Term> part : option.parts()) {
                List<Term> change = IntStream.range(0, part.size())
                        .mapToObj(i -> Terms.subtract(part.get(i), game.state().get(i)))
                        .toList();
                List<BigInteger> found = smt.find(
                        Algebra.all(game.legal(), option.guard(), Terms.not(isLower(part))), List.of(), change);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    Term isLower(List<Term> part) {
        return isLower(part, Algebra.coordinates(part.size()));
    }

    /** That the coordinates have a lower rank than a state. */
    Term isBelow(List<BigInteger> state) {
        return isLower(Algebra.coordinates(state.size()), Algebra.constants(state));
    }

    private Term isLower(List<Term> part, List<Term> state) {
        Term lower = Terms.FALSE;
        for (int i = ranks.size() - 1; i >= 0; i--) {
            Term before = Terms.at(ranks.get(i), state);
            Term after = Terms.at(ranks.get(i), part);
            lower = Terms.or(Terms.less(after, before), Terms.and(Terms.equal(after, before), lower));
        }
        return lower;
    }
}
