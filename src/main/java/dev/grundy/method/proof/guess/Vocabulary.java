package dev.grundy.method.proof.guess;

import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The terms from which the books build their formulas and their winning moves. */
public final class Vocabulary {
    public static final Term TWO = Terms.of(2);
    static final Term THREE = Terms.of(3);

    private Vocabulary() {}

    /** Simple combinations of the coordinates. */
    public static Stream<Term> combinations(List<Term> state) {
        List<Term> bases = new ArrayList<>();
        for (long offset : List.of(0L, 1L, -1L)) {
            List<Term> shifted =
                    state.stream().map(x -> Terms.add(x, Terms.of(offset))).toList();
            bases.addAll(shifted);
            Stream.of(Op.XOR, Op.BIT_OR, Op.BIT_AND, Op.ADD, Op.MIN, Op.MAX)
                    .forEach(op -> bases.add(Algebra.fold(op, shifted)));
        }
        // Every other coordinate, or every other gap, as on a staircase or a strip of coins.
        for (int last = state.size() - 1; last > 0 && last >= state.size() - 2; last--) {
            List<Term> steps = new ArrayList<>();
            List<Term> gaps = new ArrayList<>();
            for (int i = last % 2; i <= last; i += 2) {
                steps.add(state.get(i));
                gaps.add(
                        i == 0
                                ? state.get(0)
                                : Terms.subtract(Terms.subtract(state.get(i), state.get(i - 1)), Terms.ONE));
            }
            bases.addAll(List.of(Algebra.fold(Op.XOR, steps), Algebra.fold(Op.XOR, gaps)));
        }
        if (state.size() == 2) {
            bases.add(Terms.absolute(Terms.subtract(state.get(0), state.get(1))));
        }
        return bases.stream();
    }

    /** A number, and the usual functions of its digits. */
    public static Stream<Term> functions(Term n) {
        Term length = Terms.apply(Op.BIT_LENGTH, n);
        return Stream.of(
                n,
                length,
                power(TWO, length),
                valuation(n, TWO),
                valuation(n, THREE),
                valuation(Terms.add(n, Terms.ONE), TWO),
                power(TWO, valuation(n, TWO)),
                power(THREE, valuation(n, THREE)),
                halfOddPart(n),
                Terms.apply(Op.POPCOUNT, n),
                Terms.apply(Op.XOR, n, Terms.floorDivide(n, TWO)),
                Terms.call(Beatty.PHI, n),
                Terms.call(Beatty.PHI_SQUARED, n),
                Terms.call(Beatty.ofRoot(2), n),
                Terms.call(DigitFunction.LEAST_SUMMAND, n),
                Terms.call(DigitFunction.GREATEST_SUMMAND, n),
                Terms.call(DigitFunction.SUMMANDS, n));
    }

    public static Term power(Term base, Term exponent) {
        return Terms.apply(Op.POWER, base, exponent);
    }

    static Term valuation(Term n, Term base) {
        return Terms.call(DigitFunction.VALUATION, n, base);
    }

    /** The binary digits before the last 1. */
    static Term halfOddPart(Term n) {
        return Terms.floorDivide(n, power(TWO, Terms.add(valuation(n, TWO), Terms.ONE)));
    }
}
