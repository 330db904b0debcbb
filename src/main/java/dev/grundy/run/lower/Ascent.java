package dev.grundy.run.lower;

import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells from a term's shape that it neither fails nor decreases as a variable grows, which spares the prover that.
 *
 * @param least the variable's least value, if that is known
 */
record Ascent(Term.Variable variable, @Nullable Term least) {
    boolean isSure(Term term) {
        if (!term.mentions(variable) || term.equals(variable)) {
            return !term.canFail();
        }
        List<Term> operands = term.children();
        if (!operands.stream().allMatch(this::isSure)) {
            return false;
        }
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        if (term instanceof Term.Call call) {
            return call.function() instanceof Beatty beatty
                    ? beatty.at(List.of(BigInteger.ONE)).signum() >= 0
                    : call.function() == DigitFunction.FIB && isAtLeast(a, 0);
        }
        return term instanceof Term.Apply apply
                && switch (apply.op()) {
                    case ADD, MIN, MAX -> true;
                    case SUBTRACT -> !b.mentions(variable);
                    case MULTIPLY -> isFactor(a) || isFactor(b) || (isAtLeast(a, 0) && isAtLeast(b, 0));
                    case FLOOR_DIVIDE -> isFactor(b);
                    case POWER -> isAtLeast(a, isFactor(b) ? 0 : 1) && isAtLeast(b, 0);
                    case ISQRT, BIT_LENGTH -> isAtLeast(a, 0);
                    default -> false;
                };
    }

    private static boolean isFactor(Term term) {
        return term instanceof Term.Constant constant && constant.value().signum() > 0;
    }

    /** A term that ascends is least at the start. */
    private boolean isAtLeast(Term term, long bound) {
        Term first = least == null ? term : Terms.substitute(term, Map.of(variable, least));
        return first.subterms().noneMatch(Term.Variable.class::isInstance)
                && Evaluation.at(List.of()).of(first).compareTo(BigInteger.valueOf(bound)) >= 0;
    }
}
