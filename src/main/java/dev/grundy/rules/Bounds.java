package dev.grundy.rules;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of each variable's range at some point of the rules: as an interval, and for a loop's
 * variable by its bounds, so that {@code k <= n} follows from {@code k in 1..n}.
 */
public final class Bounds {
    private static final int DEEPEST = 3;

    private record Between(Term low, Term high) {}

    private final Map<Term.Variable, Interval> intervals = new HashMap<>();
    private final Map<Term.Variable, Between> loops = new HashMap<>();

    public void set(Term.Variable variable, Interval interval) {
        intervals.put(variable, interval);
        loops.remove(variable);
    }

    public void setBetween(Term.Variable variable, Term low, Term high) {
        long least = interval(low).low();
        intervals.put(
                variable, new Interval(least, Math.max(least, interval(high).high())));
        loops.put(variable, new Between(low, high));
    }

    public Interval interval(Term term) {
        return Interval.of(term, intervals);
    }

    /** Whether a term and all its parts surely fit an int. */
    public boolean fitsInt(Term term) {
        return interval(term).fitsInt() && term.children().stream().allMatch(this::fitsInt);
    }

    /** Whether {@code a <= b} is sure to hold, without a failure. */
    public boolean isAtMost(Term a, Term b) {
        return !a.canFail() && !b.canFail() && isNatural(difference(b, a), DEEPEST);
    }

    /** {@code a - b}, if that is the same small number whatever the variables are. */
    public @Nullable Long constantDifference(Term a, Term b) {
        Map<Term, BigInteger> difference = difference(a, b);
        BigInteger constant = Objects.requireNonNullElse(difference.remove(Terms.ONE), BigInteger.ZERO);
        return difference.values().stream().allMatch(factor -> factor.signum() == 0)
                ? new Term.Constant(constant).small()
                : null;
    }

    private static Map<Term, BigInteger> difference(Term a, Term b) {
        Map<Term, BigInteger> difference = new HashMap<>();
        add(difference, a, BigInteger.ONE);
        add(difference, b, BigInteger.ONE.negate());
        return difference;
    }

    /** Adds a multiple of a term to a linear combination, in which the constant is the multiple of 1. */
    private static void add(Map<Term, BigInteger> sum, Term term, BigInteger factor) {
        List<Term> parts = term.children();
        Op op = term instanceof Term.Apply apply ? apply.op() : Op.IF;
        if (term instanceof Term.Constant constant) {
            sum.merge(Terms.ONE, factor.multiply(constant.value()), BigInteger::add);
        } else if (op == Op.ADD || op == Op.SUBTRACT) {
            add(sum, parts.get(0), factor);
            add(sum, parts.get(1), op == Op.ADD ? factor : factor.negate());
        } else if (op == Op.MULTIPLY && parts.get(0) instanceof Term.Constant constant) {
            add(sum, parts.get(1), factor.multiply(constant.value()));
        } else {
            sum.merge(term, factor, BigInteger::add);
        }
    }

    private boolean isNatural(Map<Term, BigInteger> sum, int depth) {
        BigInteger least = BigInteger.ZERO;
        boolean bounded = true;
        for (Map.Entry<Term, BigInteger> each : sum.entrySet()) {
            int sign = each.getValue().signum();
            Interval interval = interval(each.getKey());
            bounded &= sign == 0 || isExact(each.getKey());
            least = least.add(
                    each.getValue().multiply(BigInteger.valueOf(sign > 0 ? interval.low() : interval.high())));
        }
        if (bounded && least.signum() >= 0) {
            return true;
        }
        for (Map.Entry<Term, BigInteger> each : depth == 0 ? Set.<Map.Entry<Term, BigInteger>>of() : sum.entrySet()) {
            for (Term bound : bounds(each.getKey(), each.getValue().signum())) {
                Map<Term, BigInteger> weaker = new HashMap<>(sum);
                weaker.remove(each.getKey());
                add(weaker, bound, each.getValue());
                if (isNatural(weaker, depth - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An interval supposes that nothing passes a long. That is only sure of a term whose parts cannot. */
    private boolean isExact(Term term) {
        return term instanceof Term.Variable
                || (!interval(term).equals(Interval.LONG)
                        && term.children().stream().allMatch(this::isExact));
    }

    /** Terms that are at most this one if the sign is positive, and at least this one if it is negative. */
    private List<Term> bounds(Term term, int sign) {
        Between between = term instanceof Term.Variable variable ? loops.get(variable) : null;
        if (between != null && sign != 0) {
            return List.of(sign > 0 ? between.low : between.high);
        }
        return term instanceof Term.Apply apply
                        && ((apply.op() == Op.MIN && sign < 0) || (apply.op() == Op.MAX && sign > 0))
                ? apply.operands()
                : List.of();
    }
}
