package dev.grundy.method.proof.guess;

import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The formula that a claim states, if it is about one game at its variables, each perhaps shifted by a constant. */
public record Statement(Aspect kind, Term value, int coordinates) {
    public static @Nullable Statement of(Claim claim) {
        if (claim.questions().size() != 1) {
            return null;
        }
        Claim.Question question = claim.questions().get(0);
        List<Term> state = question.state();
        Map<Term.Variable, Term> renaming = new HashMap<>();
        for (int i = 0; i < state.size(); i++) {
            for (Term.Variable variable : claim.variables()) {
                Linear linear = Linear.of(state.get(i), variable);
                if (linear != null && linear.slope() == 1 && linear.rest() instanceof Term.Constant shift) {
                    renaming.put(variable, Terms.subtract(new Term.Variable(i), shift));
                }
            }
        }
        if (renaming.size() != state.size() || state.size() != claim.variables().size()) {
            return null;
        }
        renaming.put(question.answer(), Terms.ZERO);
        Optional<Term> value = question.aspect() == Aspect.OUTCOMES
                ? Optional.of(Formula.outcome(otherSide(claim.holds(), Algebra.is(question.answer(), 0))
                        .orElse(claim.holds())))
                : otherSide(claim.holds(), question.answer());
        return value.map(term -> new Statement(question.aspect(), Terms.substitute(term, renaming), state.size()))
                .orElse(null);
    }

    /** What a claim equates a term with, or what it says the term's opposite is not. */
    private static Optional<Term> otherSide(Term holds, Term side) {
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

    /** The value as it is, and at the sorted state, since a symmetric game's theorem is often stated for x <= y alone. */
    public List<Term> readings() {
        if (coordinates < 2 || coordinates > 3) {
            return List.of(value);
        }
        List<Term> state = Algebra.coordinates(coordinates);
        List<Term> sorted = new ArrayList<>(List.of(Algebra.fold(Op.MIN, state), Algebra.fold(Op.MAX, state)));
        if (coordinates == 3) {
            sorted.add(1, Terms.subtract(Algebra.sum(state), Algebra.sum(sorted)));
        }
        Term rising = Terms.at(value, sorted);
        Collections.reverse(sorted);
        return List.of(value, rising, Terms.at(value, sorted));
    }
}
