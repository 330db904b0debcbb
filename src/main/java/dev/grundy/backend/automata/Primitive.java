package dev.grundy.backend.automata;

import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** The functions of a natural number's digits, to which {@link Rewriting} reduces the language's. */
record Primitive(Kind kind, Numeration numeration) implements IntegerFunction {
    enum Kind {
        LENGTH,
        DIGIT_SUM,
        /** The place value at an index. */
        PLACE,
        /** The place value of the last digit that is not 0. */
        LOWEST_PLACE,
        /** The number with the same digits, and a 0 after them. */
        SHIFT,
        /** Some integer, of which nothing is known. Its argument only tells it from others. */
        UNKNOWN
    }

    Term of(Term argument) {
        return Terms.call(this, argument);
    }

    @Override
    public Term failure(List<Term> arguments) {
        return Terms.FALSE;
    }

    /** Only a length is ever part of a solution or a formula. */
    @Override
    public BigInteger at(List<BigInteger> arguments) {
        if (kind != Kind.LENGTH) {
            throw GaveUp.failed();
        }
        return BigInteger.valueOf(numeration.digits(arguments.get(0)).length);
    }

    @Override
    public String spell(List<String> arguments) {
        return kind.name().toLowerCase(Locale.ROOT) + "(" + IntegerFunction.bare(arguments.get(0)) + ")";
    }
}
