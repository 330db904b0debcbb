package dev.grundy.run.lower;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A loop over a region whose cases differ only in the value of their state. Its body need be run only once for each
 * value, since the region's histogram says how many cases have it.
 *
 * @param coordinates the variable of each: 0 for the outermost loop, which is not among the others
 * @param body what a case does, given its value in variable 0
 */
public record Census(Ruleset game, List<Term> coordinates, List<Action.Loop> inner, Action body) {
    private static final Term.Variable OUTERMOST = new Term.Variable(0);

    /** Null if the cases, which are those for one number in variable 0, are not of this kind. */
    public static @Nullable Census of(Action cases) {
        List<Action.Loop> inner = new ArrayList<>();
        Set<Term> variables = new HashSet<>(Set.of(OUTERMOST));
        Action body = cases;
        for (; body instanceof Action.Loop loop; body = loop.body()) {
            if (Stream.of(loop.from(), loop.to())
                    .anyMatch(end -> end.canFail() || end.subterms().anyMatch(variables::contains))) {
                return null;
            }
            inner.add(loop);
            variables.add(loop.variable());
        }
        Term question = body.terms().stream()
                .flatMap(Term::subterms)
                .filter(term -> valuesOf(term) != null)
                .findFirst()
                .orElse(Terms.ZERO);
        Ruleset game = valuesOf(question);
        List<Term> state = question.children();
        if (game == null || state.size() != variables.size() || !state.containsAll(variables)) {
            return null;
        }
        Predicate<Term> isAsked =
                term -> game.equals(valuesOf(term)) && term.children().equals(state);
        boolean needsMore = body.terms().stream()
                .flatMap(term -> replace(term, isAsked, Terms.ZERO).subterms())
                .anyMatch(variables::contains);
        return needsMore
                ? null
                : new Census(game, state, inner, body.mapTerms(term -> replace(term, isAsked, OUTERMOST)));
    }

    private static @Nullable Ruleset valuesOf(Term term) {
        return term instanceof Term.External call && call.function() instanceof Oracle oracle
                ? oracle.valuesOf()
                : null;
    }

    private static Term replace(Term term, Predicate<Term> test, Term other) {
        return test.test(term)
                ? other
                : term.with(term.children().stream()
                        .map(child -> replace(child, test, other))
                        .toList());
    }

    /** The range of each coordinate, given the outermost loop's and the values of the variables. */
    public List<Range> sides(Range outermost, long[] variables) {
        Evaluation exact = new Evaluation(variable -> BigInteger.valueOf(variables[variable.index()]));
        Map<Term, Range> ranges = new HashMap<>(Map.of(OUTERMOST, outermost));
        for (Action.Loop loop : inner) {
            ranges.put(
                    loop.variable(),
                    new Range(Whole.of(exact.of(loop.from())), Whole.of(exact.of(loop.to())), Int.of(loop.step())));
        }
        return coordinates.stream().map(ranges::get).toList();
    }
}
