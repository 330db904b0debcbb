package dev.grundy.backend.automata;

import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A term such as 5n², whose square root is an irrational multiple of the size of its base. */
record Square(Beatty root, Term base) {
    static @Nullable Square of(Term term) {
        List<Term> factors = new ArrayList<>(factors(term));
        Long multiple = factors.stream()
                .filter(Term.Constant.class::isInstance)
                .reduce(Terms.ONE, Terms::multiply)
                .small();
        factors.removeIf(Term.Constant.class::isInstance);
        if (multiple == null || factors.size() != 2 || !factors.get(0).equals(factors.get(1))) {
            return null;
        }
        long outside = 1;
        long radicand = multiple;
        for (long i = 2; i * i <= radicand; i++) {
            for (; radicand % (i * i) == 0; radicand /= i * i) {
                outside *= i;
            }
        }
        return radicand < 2 ? null : new Square(new Beatty(0, outside, radicand, 1), factors.get(0));
    }

    private static List<Term> factors(Term term) {
        List<Term> operands = term.children();
        if (term.is(Op.POWER) && operands.get(1).equals(Terms.of(2))) {
            return factors(Terms.apply(Op.MULTIPLY, operands.get(0), operands.get(0)));
        }
        return term.is(Op.MULTIPLY)
                ? operands.stream().flatMap(each -> factors(each).stream()).toList()
                : List.of(term);
    }
}
