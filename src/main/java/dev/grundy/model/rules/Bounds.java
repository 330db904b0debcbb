package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** The bounds of a term, in which a difference is natural if the ends of the loops show it. */
    public Interval interval(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return roughly(term);
        }
        Interval all = Objects.requireNonNullElse(
                apply.op().bounds(apply.operands().stream().map(this::interval).toList()), Interval.LONG);
        boolean isNatural = all.low() < 0
                && all.high() >= 0
                && all.isBounded()
                && apply.op() == Op.SUBTRACT
                && !loops.isEmpty()
                && !term.canFail()
                && isNatural(LinearForm.of(term), DEEPEST);
        return isNatural ? new Interval(0, all.high()) : all;
    }

    private Interval roughly(Term term) {
        return Interval.of(term, intervals);
    }

    /** Whether a term is sure not to fail, except by passing a long. */
    public boolean isSafe(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return !term.canFail();
        }
        boolean needsNaturals =
                EnumSet.of(Op.XOR, Op.ISQRT, Op.POPCOUNT, Op.BIT_LENGTH).contains(apply.op());
        return apply.operands().stream().allMatch(this::isSafe)
                && (needsNaturals
                        ? apply.operands().stream()
                                .allMatch(operand -> interval(operand).low() >= 0)
                        : apply.op().failure(apply.operands()).equals(Terms.FALSE));
    }

    /** Whether a term and all its parts surely fit an int. */
    public boolean fitsInt(Term term) {
        return interval(term).fitsInt() && term.children().stream().allMatch(this::fitsInt);
    }

    /** Whether {@code a <= b} is sure to hold, without a failure. */
    public boolean isAtMost(Term a, Term b) {
        return !a.canFail() && !b.canFail() && isNatural(LinearForm.difference(b, a), DEEPEST);
    }

    /** {@code a - b}, if that is the same small number whatever the variables are. */
    public static @Nullable Long constantDifference(Term a, Term b) {
        return LinearForm.difference(a, b).constant();
    }

    private boolean isNatural(LinearForm sum, int depth) {
        BigInteger least = BigInteger.ZERO;
        boolean bounded = true;
        for (Map.Entry<Term, BigInteger> each : sum.weights().entrySet()) {
            Interval interval = roughly(each.getKey());
            long end = each.getValue().signum() > 0 ? interval.low() : interval.high();
            bounded &= isExact(each.getKey());
            least = least.add(each.getValue().multiply(BigInteger.valueOf(end)));
        }
        if (bounded && least.signum() >= 0) {
            return true;
        } else if (depth == 0) {
            return false;
        }
        for (Map.Entry<Term, BigInteger> each : sum.weights().entrySet()) {
            for (Term bound : bounds(each.getKey(), each.getValue().signum())) {
                if (isNatural(sum.replacing(each.getKey(), bound), depth - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An interval supposes that nothing passes a long. That is only sure of a term whose parts cannot. */
    private boolean isExact(Term term) {
        return term instanceof Term.Variable
                || (roughly(term).isBounded() && term.children().stream().allMatch(this::isExact));
    }

    /** Terms that are at most this one if the sign is positive, and at least this one if it is negative. */
    private List<Term> bounds(Term term, int sign) {
        Between between = term instanceof Term.Variable variable ? loops.get(variable) : null;
        if (between != null) {
            return List.of(sign > 0 ? between.low : between.high);
        }
        return term.is(sign < 0 ? Op.MIN : Op.MAX) ? term.children() : List.of();
    }
}
