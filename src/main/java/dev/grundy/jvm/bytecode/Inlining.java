package dev.grundy.jvm.bytecode;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.Map;

/**
 * Puts a named term in the place of its variable, where the bounds show that it cannot fail. So a rule that uses
 * {@code let} or a function gets the same code as one that is written out.
 */
final class Inlining {
    private static final int LARGEST_TERM = 40;

    private final Bounds bounds;

    Inlining(Bounds bounds) {
        this.bounds = bounds;
    }

    /** The same action, without the names at its top that can be spared. A target keeps its own. */
    Action in(Action action) {
        if (!(action instanceof Action.Bind bind)) {
            return action;
        }
        Term value = in(bind.value());
        boolean isInTarget = bind.everyAction()
                .anyMatch(leaf -> (leaf instanceof Action.Move || leaf instanceof Action.Ray)
                        && leaf.terms().stream().anyMatch(term -> term.mentions(bind.variable())));
        return isInTarget || value.size() > LARGEST_TERM || !bounds.isSafe(value)
                ? new Action.Bind(bind.variable(), value, bind.body())
                : in(bind.body().mapTerms(term -> Terms.plug(term, Map.of(bind.variable(), value))));
    }

    /** The bounds of a fold's own variables are not known yet, so one that remains is left as it is. */
    Term in(Term term) {
        if (term instanceof Term.Fold fold) {
            return fold.op() == null && in(fold.items()) instanceof Action.Append only ? in(only.item()) : term;
        }
        return term.with(term.children().stream().map(this::in).toList());
    }
}
