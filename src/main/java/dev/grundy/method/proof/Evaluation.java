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
        List<Term> operands = term.children();
        BigInteger a = of(operands.get(0));
        Term b = operands.get(operands.size() - 1);
        return switch (((Term.Apply) term).op()) {
            case ADD -> a.add(of(b));
            case SUBTRACT -> a.subtract(of(b));
            case MULTIPLY -> a.multiply(of(b));
            case FLOOR_DIVIDE, EXACT_DIVIDE -> quotient(a, of(b));
            case MOD -> a.subtract(of(b).multiply(quotient(a, of(b))));
            case MIN -> a.min(of(b));
            case MAX -> a.max(of(b));
            case XOR -> a.xor(of(b));
            case EQUAL -> truth(a.equals(of(b)));
            case AT_MOST -> truth(a.compareTo(of(b)) <= 0);
            case NOT -> truth(a.signum() == 0);
            case AND -> truth(a.signum() != 0 && holds(b));
            case OR -> truth(a.signum() != 0 || holds(b));
            case IF -> of(a.signum() != 0 ? operands.get(1) : b);
            default -> throw new IllegalArgumentException("not linear: " + term);
        };
    }

    private static BigInteger quotient(BigInteger a, BigInteger b) {
        if (b.signum() == 0) {
            return BigInteger.ZERO;
        }
        BigInteger[] division = a.divideAndRemainder(b);
        return division[1].signum() * b.signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
    }

    private static BigInteger truth(boolean holds) {
        return holds ? BigInteger.ONE : BigInteger.ZERO;
    }
}
