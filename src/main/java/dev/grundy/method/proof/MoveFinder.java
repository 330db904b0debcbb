package dev.grundy.method.proof;

import dev.grundy.method.Context;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Solves linear rules for the moves from a state that has too many to list. Each answer is null if it cannot. */
final class MoveFinder {
    private static final int MOST_FOUND = 200;

    private final FormulaFinder finder;
    private final Context context;

    MoveFinder(FormulaFinder finder, Context context) {
        this.finder = finder;
        this.context = context;
    }

    /** All the options at which a proved formula has a value, if they are few. */
    @Nullable
    List<List<BigInteger>> optionsWith(List<BigInteger> state, Formula formula, BigInteger value) {
        return options(state, target -> Terms.equal(Algebra.at(formula.value(), target), new Term.Constant(value)));
    }

    @Nullable
    Boolean isOption(List<BigInteger> state, List<BigInteger> other) {
        List<List<BigInteger>> found = options(state, target -> Algebra.same(target, Algebra.constants(other)));
        return found == null ? null : !found.isEmpty();
    }

    private @Nullable List<List<BigInteger>> options(List<BigInteger> state, Function<List<Term>, Term> test) {
        try (Smt smt = finder.newSmt()) {
            LinearGame game = finder.linear();
            Term here = Algebra.same(game.state(), Algebra.constants(state));
            if (game.options().stream().anyMatch(option -> option.parts().size() != 1)
                    || !smt.isImpossible(Terms.and(here, game.error()))) {
                return null;
            }
            List<List<BigInteger>> found = new ArrayList<>();
            for (LinearGame.Option option : game.options()) {
                List<Term> target = option.parts().get(0);
                Term wanted = Algebra.all(here, option.guard(), test.apply(target));
                for (List<BigInteger> next; (next = another(smt, wanted, target, found)) != null; ) {
                    if (found.size() == MOST_FOUND) {
                        return null;
                    }
                    found.add(next);
                }
            }
            return found;
        } catch (GaveUp gaveUp) {
            context.noteSetback(gaveUp.reason());
            return null;
        }
    }

    private static @Nullable List<BigInteger> another(
            Smt smt, Term wanted, List<Term> target, List<List<BigInteger>> found) {
        Term known = Algebra.any(found.stream().map(state -> Algebra.same(target, Algebra.constants(state))));
        return smt.find(Terms.and(wanted, Terms.not(known)), List.of(), target);
    }
}
