package dev.grundy.backend.automata;

import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;

/** Keeps each quantifier's scope as narrow as it can be, so that few tracks are read at once. */
final class Scopes {
    private Scopes() {}

    /** That some integers satisfy a condition. The last variable has the narrowest scope. */
    static Term exists(List<Term.Variable> variables, Term condition) {
        Term result = condition;
        for (int i = variables.size() - 1; i >= 0; i--) {
            result = exists(variables.get(i), result);
        }
        return result;
    }

    private static Term exists(Term.Variable variable, Term condition) {
        Term outside = Terms.TRUE;
        Term inside = Terms.TRUE;
        for (Term part : Terms.conjuncts(condition)) {
            if (part.mentions(variable)) {
                inside = Terms.and(inside, part);
            } else {
                outside = Terms.and(outside, part);
            }
        }
        if (inside.is(Op.OR)) {
            inside = inside.children().stream()
                    .map(part -> exists(variable, part))
                    .reduce(Terms.FALSE, Terms::or);
        } else if (!inside.equals(Terms.TRUE)) {
            inside = new Term.Exists(variable, inside);
        }
        return Terms.and(outside, inside);
    }
}
