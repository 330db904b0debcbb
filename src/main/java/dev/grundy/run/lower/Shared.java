package dev.grundy.run.lower;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Variables for the terms of named values that cannot be copied. Each is computed once, though nothing may use it. */
final class Shared {
    private final ExprLowering exprs;
    private final List<UnaryOperator<Action>> bindings = new ArrayList<>();

    Shared(ExprLowering exprs) {
        this.exprs = exprs;
    }

    /** The same value, with such variables in it. The provers note demands instead. */
    Operand of(Operand value) {
        if (value instanceof Operand.Ascending list) {
            return new Operand.Ascending(name(list.length()), list.item());
        }
        return exprs.isStated() ? value : map(value, this::name);
    }

    private Term name(Term term) {
        if (exprs.keeps(term)) {
            return term;
        }
        Term.Variable variable = exprs.locals().newVariable();
        bindings.add(body -> new Action.Bind(variable, term, body));
        return variable;
    }

    /** An action that may use the variables. */
    Action around(Action body) {
        Action action = body;
        for (int i = bindings.size() - 1; i >= 0; i--) {
            action = bindings.get(i).apply(action);
        }
        return action;
    }

    /** A value that may use them. Each of its terms computes them all, so it must have one. */
    Operand around(Operand result, Span span) {
        if (bindings.isEmpty()) {
            return result;
        } else if (result instanceof Operand.Known known
                && (known.value() instanceof Bool || known.value() instanceof Int)) {
            return around(
                    Operands.isTruth(known)
                            ? new Operand.Truth(Operands.truth(known, span))
                            : Operands.ratio(known, span),
                    span);
        }
        Operand enclosed = map(result, term -> new Term.Fold(null, around(new Action.Append(term)), Terms.ZERO));
        if (enclosed.equals(result) || !isMadeOfTerms(result)) {
            throw Operands.unfit(span);
        }
        return enclosed;
    }

    private static boolean isMadeOfTerms(Operand value) {
        return value instanceof Operand.Several several
                ? several.items().stream().allMatch(Shared::isMadeOfTerms)
                : value instanceof Operand.Placed placed
                        ? placed.states().stream().allMatch(Shared::isMadeOfTerms)
                        : value instanceof Operand.Known
                                || value instanceof Operand.Ratio
                                || value instanceof Operand.Truth
                                || value instanceof Operand.Winner;
    }

    private static Operand map(Operand value, UnaryOperator<Term> rewrite) {
        UnaryOperator<List<Operand>> each =
                items -> items.stream().map(item -> map(item, rewrite)).toList();
        if (value instanceof Operand.Ratio ratio) {
            return new Operand.Ratio(rewrite.apply(ratio.top()), ratio.bottom());
        } else if (value instanceof Operand.Truth truth) {
            return new Operand.Truth(rewrite.apply(truth.test()));
        } else if (value instanceof Operand.Winner winner) {
            return new Operand.Winner(rewrite.apply(winner.isP()));
        } else if (value instanceof Operand.Run run && run.to() != null) {
            return new Operand.Run(rewrite.apply(run.from()), rewrite.apply(run.to()), run.step());
        } else if (value instanceof Operand.Several several) {
            return new Operand.Several(several.brackets(), each.apply(several.items()));
        }
        return value instanceof Operand.Placed placed
                ? new Operand.Placed(placed.games(), each.apply(placed.states()))
                : value;
    }
}
