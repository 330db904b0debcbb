package dev.grundy.method.sieve;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.function.Predicate;

/**
 * A condition on the state, ready to run.
 *
 * @param variesInRow whether it depends on the last coordinate
 */
record Guard(Predicate<long[]> test, boolean variesInRow) {
    static final Guard NONE = new Guard(state -> true, false);

    static Guard of(Term condition, int coordinates, BackEnd backEnd, Budget budget) {
        if (condition.equals(Terms.TRUE)) {
            return NONE;
        }
        MoveLister code = backEnd.lister(new IntegerRules(coordinates, condition, Action.all()), budget);
        return new Guard(
                state -> code.admits(state, coordinates), condition.mentions(new Term.Variable(coordinates - 1)));
    }
}
