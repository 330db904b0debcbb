package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A term as a sum of multiples of terms that are no sums. Equal forms have equal values. */
public final class LinearForm {
    /** The constant is the multiple of 1. No factor is 0. */
    final Map<Term, BigInteger> factors = new HashMap<>();

    public static LinearForm difference(Term a, Term b) {
        LinearForm form = new LinearForm();
        form.add(a, BigInteger.ONE);
        form.add(b, BigInteger.ONE.negate());
        return form;
    }

    /** This form with another term in the place of one of its own. */
    LinearForm replacing(Term old, Term replacement) {
        LinearForm form = new LinearForm();
        factors.forEach((term, factor) -> form.add(term.equals(old) ? replacement : term, factor));
        return form;
    }

    /** Its value, if that is the same small number whatever the variables are. */
    @Nullable
    Long constant() {
        return Set.of(Terms.ONE).containsAll(factors.keySet())
                ? new Term.Constant(factors.getOrDefault(Terms.ONE, BigInteger.ZERO)).small()
                : null;
    }

    public boolean isZero() {
        return factors.isEmpty();
    }

    private void add(Term term, BigInteger factor) {
        List<Term> parts = term.children();
        if (term.is(Op.ADD) || term.is(Op.SUBTRACT)) {
            add(parts.get(0), factor);
            add(parts.get(1), term.is(Op.ADD) ? factor : factor.negate());
        } else if (term.is(Op.MULTIPLY) && parts.get(0) instanceof Term.Constant constant) {
            add(parts.get(1), factor.multiply(constant.value()));
        } else if (term instanceof Term.Constant constant) {
            merge(Terms.ONE, factor.multiply(constant.value()));
        } else {
            merge(term, factor);
        }
    }

    private void merge(Term term, BigInteger factor) {
        factors.merge(term, factor, BigInteger::add);
        factors.remove(term, BigInteger.ZERO);
    }
}
