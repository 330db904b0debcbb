package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A term as a sum of multiples of terms that are no sums. Equal forms have equal values. */
public final class LinearForm {
    private final Map<Term, BigInteger> weights = new LinkedHashMap<>();

    public static LinearForm of(Term term) {
        LinearForm form = new LinearForm();
        form.add(term, BigInteger.ONE);
        form.weights.values().removeIf(weight -> weight.signum() == 0);
        return form;
    }

    public static LinearForm difference(Term a, Term b) {
        return of(Terms.subtract(a, b));
    }

    /** The weight of each summand, in the order in which they were written. The constant is the weight of 1. None is 0. */
    public Map<Term, BigInteger> weights() {
        return Collections.unmodifiableMap(weights);
    }

    /** This form with another term in the place of one of its own. */
    LinearForm replacing(Term old, Term replacement) {
        Term sum = Terms.ZERO;
        for (Map.Entry<Term, BigInteger> each : weights.entrySet()) {
            Term summand = each.getKey().equals(old) ? replacement : each.getKey();
            sum = Terms.add(sum, Terms.multiply(new Term.Constant(each.getValue()), summand));
        }
        return of(sum);
    }

    /** Its value, if that is the same small number whatever the variables are. */
    @Nullable
    Long constant() {
        return Set.of(Terms.ONE).containsAll(weights.keySet())
                ? new Term.Constant(weights.getOrDefault(Terms.ONE, BigInteger.ZERO)).small()
                : null;
    }

    public boolean isZero() {
        return weights.isEmpty();
    }

    private void add(Term term, BigInteger weight) {
        List<Term> parts = term.children();
        if (term instanceof Term.Constant constant) {
            weights.merge(Terms.ONE, weight.multiply(constant.value()), BigInteger::add);
        } else if (term.is(Op.ADD) || term.is(Op.SUBTRACT)) {
            add(parts.get(0), weight);
            add(parts.get(1), term.is(Op.ADD) ? weight : weight.negate());
        } else if (term.is(Op.MULTIPLY) && parts.get(0) instanceof Term.Constant factor) {
            add(parts.get(1), weight.multiply(factor.value()));
        } else if (term.is(Op.MULTIPLY) && parts.get(1) instanceof Term.Constant factor) {
            add(parts.get(0), weight.multiply(factor.value()));
        } else if (term.is(Op.MIN) && parts.get(0).equals(parts.get(1))) {
            add(parts.get(0), weight);
        } else {
            weights.merge(term, weight, BigInteger::add);
        }
    }
}
