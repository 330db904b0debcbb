package dev.grundy.method;

import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Ruleset;
import java.util.List;

/**
 * That a condition holds for all values of some variables that satisfy another.
 *
 * @param computed terms that must not fail for any values of the variables, whether or not the conditions read them
 * @param questions what the conditions ask about games; the state of each may use the answers before it
 */
public record Claim(
        List<Term.Variable> variables, Term given, Term holds, List<Term> computed, List<Question> questions) {
    /** A variable that stands for a state's value; or for a number that is 0 just if the state is P. */
    public record Question(Term.Variable answer, Ruleset game, Convention convention, Aspect aspect, List<Term> state) {
        public boolean hasStateOf(Question other) {
            return game.equals(other.game) && convention.equals(other.convention) && state.equals(other.state);
        }
    }
}
