package dev.grundy.method.proof;

import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * That a condition holds for all values of some variables that satisfy another.
 *
 * @param questions what the conditions ask about games; the state of each may use the answers before it
 */
public record Claim(List<Term.Variable> variables, Term given, Term holds, List<Question> questions) {
    /** A variable that stands for a state's value; or for a number that is 0 just if the state is P. */
    public record Question(Term.Variable answer, FormulaFinder about, Formula.Kind kind, List<Term> state) {}

    /** The formula that the claim states, if it is about one game at its variables. */
    @Nullable
    Formula asFormula() {
        if (questions.size() != 1) {
            return null;
        }
        Question question = questions.get(0);
        List<Term> state = question.state;
        if (state.size() != variables.size() || !state.containsAll(variables)) {
            return null;
        }
        Map<Term.Variable, Term> renaming = new HashMap<>(Map.of(question.answer, Terms.ZERO));
        variables.forEach(variable -> renaming.put(variable, new Term.Variable(state.indexOf(variable))));
        if (question.kind == Formula.Kind.OUTCOMES) {
            Term isP =
                    Terms.substitute(otherSide(Algebra.is(question.answer, 0)).orElse(holds), renaming);
            return Formula.of(question.kind, Formula.outcome(isP), state.size());
        }
        return otherSide(question.answer)
                .map(value -> Formula.of(question.kind, Terms.substitute(value, renaming), state.size()))
                .orElse(null);
    }

    /** What the claim equates a term with, or what it says the term's opposite is not. */
    private Optional<Term> otherSide(Term side) {
        if (holds instanceof Term.Apply apply && apply.op() == Op.EQUAL) {
            for (int i = 0; i < 2; i++) {
                Term other = apply.operands().get(1 - i);
                if (apply.operands().get(i).equals(side)) {
                    return Optional.of(other);
                } else if (apply.operands().get(i).equals(Terms.not(side))) {
                    return Optional.of(Terms.not(other));
                }
            }
        }
        return Optional.empty();
    }
}
