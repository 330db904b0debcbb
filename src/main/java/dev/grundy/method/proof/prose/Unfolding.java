package dev.grundy.method.proof.prose;

import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.prose.Splitter.Region;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads terms in one case, as plain sums and truth values. Where the case does not settle them, it asks for a split. */
final class Unfolding {
    /** A sum is divided by comparisons if the quotient is at most this far from what its multiples give. */
    private static final int WINDOW = 2;

    private record Division(Term quotient, Term remainder) {}

    private final Splitter splitter;
    private final Region region;
    private final @Nullable Term modulus;
    private final Function<Term, @Nullable Boolean> assumptions;

    /**
     * Prepares to read.
     *
     * @param modulus a constant whose remainders are named by a letter, as those of a variable are
     * @param assumptions whether a bound is taken to hold, or not to; null if nothing is assumed of it
     */
    Unfolding(Splitter splitter, Region region, @Nullable Term modulus, Function<Term, @Nullable Boolean> assumptions) {
        this.splitter = splitter;
        this.region = region;
        this.modulus = modulus;
        this.assumptions = assumptions;
    }

    boolean holds(Term test) {
        List<Term> parts = test.children();
        if (test.is(Op.NOT)) {
            return !holds(parts.get(0));
        } else if (test.is(Op.AND)) {
            return holds(parts.get(0)) && holds(parts.get(1));
        } else if (test.is(Op.OR)) {
            return holds(parts.get(0)) || holds(parts.get(1));
        } else if (test.is(Op.AT_MOST)) {
            return atMost(parts.get(0), parts.get(1));
        }
        Term a = number(test.is(Op.EQUAL) ? parts.get(0) : test);
        Term b = test.is(Op.EQUAL) ? number(parts.get(1)) : Terms.ZERO;
        Term gap = Terms.subtract(a, b);
        // 2r is never 1, whichever is larger.
        boolean mayMeet = splitter.sum(Terms.add(splitter.bound(gap), splitter.bound(Terms.subtract(b, a))))
                .equals(Terms.ZERO);
        return (mayMeet && isBound(gap) && isBound(Terms.subtract(b, a))) == test.is(Op.EQUAL);
    }

    private boolean atMost(Term a, Term b) {
        if (b.is(Op.MIN)) {
            return b.children().stream().allMatch(each -> atMost(a, each));
        } else if (a.is(Op.MAX)) {
            return a.children().stream().allMatch(each -> atMost(each, b));
        }
        return isBound(Terms.subtract(number(a), number(b)));
    }

    /** Whether a sum is at most 0. */
    boolean isBound(Term sum) {
        Boolean assumed = assumptions.apply(splitter.bound(sum));
        if (assumed != null) {
            return assumed;
        } else if (splitter.implies(region, sum)) {
            return true;
        } else if (splitter.implies(region, splitter.opposite(sum))) {
            return false;
        }
        throw splitter.on(sum);
    }

    Term number(Term term) {
        if (term instanceof Term.Constant || term instanceof Term.Variable) {
            return term;
        } else if (term instanceof Term.Lookup lookup) {
            return item(lookup.table(), number(lookup.index()));
        }
        if (!(term instanceof Term.Apply apply)) {
            throw Splitter.tooLong();
        }
        Term a = apply.operands().get(0);
        Term b = apply.operands().get(apply.operands().size() - 1);
        return switch (apply.op()) {
            case ADD, SUBTRACT, MULTIPLY -> splitter.sum(Terms.apply(apply.op(), number(a), number(b)));
            case MIN -> number(atMost(a, b) ? a : b);
            case MAX -> number(atMost(a, b) ? b : a);
            case IF -> number(holds(a) ? apply.operands().get(1) : b);
            case FLOOR_DIVIDE, EXACT_DIVIDE -> divide(number(a), number(b)).quotient;
            case MOD -> divide(number(a), number(b)).remainder;
            case EQUAL, AT_MOST, NOT, AND, OR -> holds(term) ? Terms.TRUE : Terms.FALSE;
            default ->
                fixed(term.with(apply.operands().stream().map(this::number).toList()));
        };
    }

    private static Term fixed(Term term) {
        if (!term.children().stream().allMatch(Term.Constant.class::isInstance)) {
            throw Splitter.tooLong();
        }
        return new Term.Constant(Evaluation.at(List.of()).of(term));
    }

    private Term item(List<Long> table, Term index) {
        int i = 0;
        while (i < table.size() - 1 && !isBound(Terms.subtract(index, Terms.of(i)))) {
            i++;
        }
        return Terms.of(table.get(i));
    }

    private Division divide(Term dividend, Term divisor) {
        if (divisor instanceof Term.Constant constant && constant.value().signum() < 0) {
            Division negated = divide(Terms.subtract(Terms.ZERO, dividend), Terms.subtract(Terms.ZERO, divisor));
            return new Division(negated.quotient, splitter.sum(Terms.subtract(Terms.ZERO, negated.remainder)));
        } else if (!splitter.implies(region, Terms.subtract(Terms.ONE, divisor))) {
            throw Splitter.tooLong();
        }
        Term whole = Terms.ZERO;
        Term rest = dividend;
        if (divisor instanceof Term.Constant constant) {
            whole = Splitter.multiples(dividend, constant.value());
            rest = Terms.subtract(dividend, Terms.multiply(divisor, whole));
        }
        for (Term summand : Splitter.summands(rest)) {
            if (summand.is(Op.MULTIPLY) && summand.children().get(0).equals(divisor)) {
                BigInteger weight = Splitter.weight(rest, summand);
                whole = Terms.add(
                        whole, Splitter.times(weight, summand.children().get(1)));
                rest = Terms.subtract(rest, Splitter.times(weight, summand));
            }
        }
        Term more = Terms.of(smallQuotient(splitter.sum(rest), divisor));
        return new Division(
                splitter.sum(Terms.add(whole, more)),
                splitter.sum(Terms.subtract(rest, Terms.multiply(more, divisor))));
    }

    private int smallQuotient(Term rest, Term divisor) {
        List<Term> summands = Splitter.summands(rest);
        if (divisor instanceof Term.Constant constant && (summands.isEmpty() || !divisor.equals(modulus))) {
            if (summands.isEmpty()) {
                return 0;
            } else if (summands.get(0) instanceof Term.Variable variable) {
                BigInteger period = constant.value();
                throw splitter.byResidues(variable, period.divide(period.gcd(Splitter.weight(rest, variable))));
            }
            throw Splitter.tooLong();
        }
        Term reach = Terms.multiply(Terms.of(WINDOW), divisor);
        if (splitter.implies(region, splitter.opposite(Terms.subtract(reach, rest)))
                && splitter.implies(region, Terms.subtract(Terms.ZERO, Terms.add(reach, rest)))) {
            int quotient = -WINDOW;
            while (isBound(Terms.subtract(Terms.multiply(Terms.of(quotient + 1), divisor), rest))) {
                quotient++;
            }
            return quotient;
        }
        for (Term summand : summands) {
            if (summand instanceof Term.Variable variable
                    && splitter.role(variable) == Splitter.Role.COORDINATE
                    && !divisor.mentions(variable)
                    && !splitter.implies(region, splitter.opposite(Terms.subtract(divisor, variable)))) {
                throw splitter.byDivision(variable, divisor);
            }
        }
        throw Splitter.tooLong();
    }

    /** A sum that holds a multiple of a variable divisor, as that divisor times the quotient plus the remainder. */
    Term divided(Term sum) {
        for (Term summand : Splitter.summands(sum)) {
            if (summand.is(Op.MULTIPLY)
                    && summand.children()
                            .get(1)
                            .subterms()
                            .anyMatch(part -> splitter.role(part) == Splitter.Role.QUOTIENT)) {
                Division division = divide(sum, summand.children().get(0));
                return Terms.add(Terms.multiply(summand.children().get(0), division.quotient), division.remainder);
            }
        }
        return sum;
    }

    /** The true comparisons that settle a test, but for those that need no saying. */
    List<Term> reasons(Term test) {
        List<Term> parts = test.children();
        if (test.is(Op.AND) || test.is(Op.OR)) {
            boolean settles = test.is(Op.OR);
            return holds(parts.get(0)) == settles
                    ? reasons(parts.get(0))
                    : holds(parts.get(1)) == settles ? reasons(parts.get(1)) : reasons(parts);
        } else if (test.is(Op.IF)) {
            return reasons(List.of(parts.get(0), parts.get(holds(parts.get(0)) ? 1 : 2)));
        } else if (test.is(Op.NOT) || parts.stream().anyMatch(Notation::isCondition)) {
            return reasons(parts);
        } else if (!test.is(Op.EQUAL) && !test.is(Op.AT_MOST)) {
            return List.of();
        }
        List<Term> reasons = new ArrayList<>();
        for (Term side : parts) {
            if (side.is(Op.MOD) && !(number(side.children().get(0)) instanceof Term.Constant)) {
                Term dividend = number(side.children().get(0));
                reasons.add(Terms.equal(
                        Terms.apply(Op.MOD, dividend, number(side.children().get(1))), number(side)));
            }
        }
        Term a = number(parts.get(0));
        Term b = number(parts.get(1));
        if (!Splitter.summands(Terms.subtract(a, b)).isEmpty()) {
            Term comparison = test.with(List.of(a, b));
            reasons.add(holds(test) ? comparison : Terms.not(comparison));
        }
        return reasons;
    }

    private List<Term> reasons(List<Term> tests) {
        return tests.stream().flatMap(test -> reasons(test).stream()).distinct().toList();
    }
}
