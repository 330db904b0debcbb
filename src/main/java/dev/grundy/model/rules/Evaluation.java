package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** The exact value of a term. Where the term fails, the value means nothing. */
public final class Evaluation {
    private static final BigInteger LONGEST_TOTAL = BigInteger.valueOf(1 << 12);
    private static final BigInteger LARGEST_EXPONENT = BigInteger.valueOf(1 << 16);

    private final Function<Term.Variable, BigInteger> variables;

    public Evaluation(Function<Term.Variable, BigInteger> variables) {
        this.variables = variables;
    }

    public static Evaluation at(List<BigInteger> state) {
        return new Evaluation(variable -> state.get(variable.index()));
    }

    /** For terms of one variable. */
    public static Evaluation everywhere(BigInteger value) {
        return new Evaluation(variable -> value);
    }

    public Evaluation with(Term.Variable variable, long value) {
        return with(variable, BigInteger.valueOf(value));
    }

    public Evaluation with(Term.Variable variable, BigInteger value) {
        return new Evaluation(other -> other.equals(variable) ? value : variables.apply(other));
    }

    public boolean holds(Term condition) {
        return of(condition).signum() != 0;
    }

    /**
     * The value.
     *
     * @throws GaveUp if it would take a search, a long sum or a vast power
     */
    public BigInteger of(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.value();
        } else if (term instanceof Term.Variable variable) {
            return variables.apply(variable);
        } else if (term instanceof Term.Apply apply) {
            if (apply.op() == Op.POWER && of(apply.operands().get(1)).abs().compareTo(LARGEST_EXPONENT) > 0) {
                throw GaveUp.failed();
            }
            return apply.op().exact(i -> of(apply.operands().get(i)));
        } else if (term instanceof Term.Lookup lookup) {
            BigInteger index =
                    of(lookup.index()).mod(BigInteger.valueOf(lookup.table().size()));
            return BigInteger.valueOf(lookup.table().get(index.intValue()));
        } else if (term instanceof Term.Call call) {
            return call.function().at(call.arguments().stream().map(this::of).toList());
        } else if (term instanceof Term.Total total) {
            return total(total);
        }
        throw new GaveUp("it would take a search among all numbers");
    }

    private BigInteger total(Term.Total total) {
        BigInteger from = of(total.from());
        BigInteger to = of(total.to());
        if (to.subtract(from).compareTo(LONGEST_TOTAL) > 0) {
            throw new GaveUp("it has a long `count`, `any` or `all`");
        }
        BigInteger sum = BigInteger.ZERO;
        for (BigInteger i = from; i.compareTo(to) <= 0; i = i.add(BigInteger.ONE)) {
            sum = sum.add(with(total.variable(), i).of(total.body()));
        }
        return sum;
    }
}
