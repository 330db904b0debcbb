package dev.grundy.model.rules;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The conditions under which evaluating a term goes wrong. An operand that is not evaluated cannot make it. */
public final class Failure {
    private Failure() {}

    /** The condition under which a term fails. */
    public static Term of(Term term) {
        return term.canFail() ? reaching(term, Failure::atTop) : Terms.FALSE;
    }

    private static Term atTop(Term term) {
        if (term.isForBackEnds()) {
            return Terms.TRUE;
        } else if (term instanceof Term.Lookup lookup) {
            return Terms.or(
                    Terms.less(lookup.index(), Terms.ZERO),
                    Terms.atMost(Terms.of(lookup.table().size()), lookup.index()));
        } else if (term instanceof Term.Call call) {
            return call.function().failure(call.arguments());
        }
        return term instanceof Term.Apply apply ? apply.op().failure(apply.operands()) : Terms.FALSE;
    }

    /** The condition under which some part of a term is evaluated, and meets the condition that a function gives it. */
    public static Term reaching(Term term, UnaryOperator<Term> fault) {
        List<Term> parts = term.children();
        Term inside = Terms.FALSE;
        for (int i = 0; i < parts.size() && !(term instanceof Term.Exists); i++) {
            Term part = reaching(parts.get(i), fault);
            if (term instanceof Term.Apply apply && !part.equals(Terms.FALSE)) {
                part = Terms.and(apply.op().evaluates(i, parts), part);
            } else if (term instanceof Term.Total total && i == parts.size() - 1 && !part.equals(Terms.FALSE)) {
                Term.Variable each = Terms.freshFor(List.of(total, part));
                Term there = Terms.substitute(part, Map.of(total.variable(), each));
                part = new Term.Exists(each, Terms.and(Terms.inRun(each, total.from(), total.to(), 1), there));
            }
            inside = Terms.or(inside, part);
        }
        return Terms.or(inside, fault.apply(term));
    }

    /** A term that fails where a condition holds, and is another elsewhere. */
    public static Term when(Term condition, Term otherwise) {
        return condition.equals(Terms.FALSE) ? otherwise : Terms.apply(Op.IF, condition, Terms.UNDEFINED, otherwise);
    }
}
