package dev.grundy.method.proof;

import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** The value of a linear term. Where the term fails, which {@link Algebra#fails} tells, the value means nothing. */
final class Evaluation {
    private final Function<Term.Variable, BigInteger> variables;

    Evaluation(Function<Term.Variable, BigInteger> variables) {
        this.variables = variables;
    }

    static Evaluation at(List<BigInteger> state) {
        return new Evaluation(variable -> state.get(variable.index()));
    }

    /** For terms of one variable. */
    static Evaluation everywhere(BigInteger value) {
        return new Evaluation(variable -> value);
    }

    Evaluation with(Term.Variable variable, long value) {
        return new Evaluation(other -> other.equals(variable) ? BigInteger.valueOf(value) : variables.apply(other));
    }

    boolean holds(Term condition) {
        return of(condition).signum() != 0;
    }

    BigInteger of(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.value();
        } else if (term instanceof Term.Variable variable) {
            return variables.apply(variable);
        } else if (term instanceof Term.Lookup lookup) {
            BigInteger index =
                    of(lookup.index()).mod(BigInteger.valueOf(lookup.table().size()));
            return BigInteger.valueOf(lookup.table().get(index.intValue()));
        }
        Term.Apply apply = (Term.Apply) term;
        return apply.op().exact(i -> of(apply.operands().get(i)));
    }
}
