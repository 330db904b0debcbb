package dev.grundy.method.proof.logic;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Gcd;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;

/**
 * Settles a condition on one number when its tables are too long for the solver to read. The solver shows, whatever
 * the tables hold, that a late solution has an earlier one, a period before it. So only the first numbers are tried.
 */
public final class Recurrence {
    private static final long MOST_CASES = 1 << 24;

    private Recurrence() {}

    /**
     * The least number that satisfies the condition, if there is one.
     *
     * @throws GaveUp if that cannot be told
     */
    public static Optional<BigInteger> least(Term condition, Term.Variable n, Smt smt, Budget budget) {
        long period = period(condition, n);
        Term later = Terms.substitute(condition, Map.of(n, Terms.add(n, Terms.of(period))));
        Term isFirst = Terms.and(later, Terms.not(condition));
        long start = 1;
        while (start < MOST_CASES
                && !smt.isImpossibleForAnyTables(Terms.and(Terms.atMost(Terms.of(start), n), isFirst))) {
            start *= 2;
        }
        boolean recurs =
                start < MOST_CASES && smt.isImpossibleForAnyTables(Terms.and(Terms.less(n, Terms.ZERO), condition));
        for (long i = 0; i < (recurs ? start + period : 2 * period); i++) {
            budget.tick();
            if (Evaluation.everywhere(BigInteger.valueOf(i)).holds(condition)) {
                return Optional.of(BigInteger.valueOf(i));
            }
        }
        if (!recurs) {
            throw new GaveUp("the period is too long for the solver, and the claim does not repeat with it");
        }
        return Optional.empty();
    }

    /** A step that leaves the residues in a term as they are. It is only a guess, which the solver confirms. */
    private static long period(Term term, Term.Variable n) {
        long period = 1;
        for (Term part : term.children()) {
            period = requireSmall(Gcd.lcm(period, period(part, n)));
        }
        Long divisor = term.is(Op.MOD) || term.is(Op.FLOOR_DIVIDE) || term.is(Op.EXACT_DIVIDE)
                ? term.children().get(1).small()
                : null;
        if (divisor == null || divisor == 0 || !term.mentions(n)) {
            return period;
        }
        return requireSmall(period * Math.abs(divisor));
    }

    private static long requireSmall(long period) {
        if (period > MOST_CASES) {
            throw new GaveUp("the periods in the claim are too long to go through");
        }
        return period;
    }
}
