package dev.grundy.backend.automata;

import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses how an integer variable is read from its track. Every choice covers all the integers, so a poor one can only
 * lose a proof. An exponent, or what is compared with one, is read as the length of its track.
 */
record Readings(Numeration numeration, Rewriting rewriting) {
    /** Terms in the variable, now a natural number, that give the integers from 0 up and those from -1 down. */
    List<Term> of(Term.Variable variable, Term condition) {
        long stride = stride(variable, condition);
        Term size = stride == 0
                ? variable
                : Terms.floorDivide(new Primitive(Primitive.Kind.LENGTH, numeration).of(variable), Terms.of(stride));
        return List.of(size, Terms.subtract(Terms.of(-1), size));
    }

    /** How many digits make one step of the variable; 0 if it is read as a number. */
    private long stride(Term.Variable variable, Term condition) {
        long stride = 0;
        boolean meetsLength = false;
        boolean meetsValue = false;
        for (Term term : condition.subterms().toList()) {
            List<Term> parts = term.children();
            if (term.is(Op.EQUAL) || term.is(Op.AT_MOST)) {
                Set<Term> others = new HashSet<>(LinearForm.difference(parts.get(0), parts.get(1))
                        .weights()
                        .keySet());
                others.remove(Terms.ONE);
                boolean isSummand = others.remove(variable);
                for (Term other : others) {
                    meetsLength |= isSummand && isLength(other);
                    meetsValue |= other.mentions(variable) ? !other.isCondition() : isSummand && !isLength(other);
                }
            } else if (term.is(Op.POWER)) {
                int digits = parts.get(0) instanceof Term.Constant base ? numeration.logarithm(base.value()) : 0;
                stride = Math.max(stride, digits * weight(variable, parts.get(1)));
            } else if (term instanceof Term.Call call && call.function() == DigitFunction.FIB) {
                stride = Math.max(stride, weight(variable, parts.get(0)));
            }
        }
        return stride == 0 && meetsLength && !meetsValue ? 1 : stride;
    }

    private static long weight(Term.Variable variable, Term exponent) {
        return Comparisons.small(LinearForm.of(exponent)
                .weights()
                .getOrDefault(variable, BigInteger.ZERO)
                .abs());
    }

    private boolean isLength(Term term) {
        Term simpler = rewriting.of(term);
        if (simpler != null) {
            return isLength(simpler);
        } else if (term instanceof Term.Call call) {
            return call.function() instanceof Primitive primitive && primitive.kind() == Primitive.Kind.LENGTH;
        }
        return Stream.of(Op.IF, Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.FLOOR_DIVIDE)
                        .anyMatch(term::is)
                && term.children().stream().anyMatch(this::isLength);
    }
}
