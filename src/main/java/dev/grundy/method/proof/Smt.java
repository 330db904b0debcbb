package dev.grundy.method.proof;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts sentences to the solver, which it starts when the first needs it. */
final class Smt implements AutoCloseable {

    private final Budget budget;
    private final SmtSolver solver;
    private SmtSolver.@Nullable Connection session;

    Smt(SmtSolver solver, Budget budget) {
        this.solver = solver;
        this.budget = budget;
    }

    boolean isImpossible(Term condition) {
        return find(condition, List.of(), List.of()) == null;
    }

    /**
     * The values of the wanted terms in some solution; null only if it is proved that there is none.
     *
     * @throws GaveUp if the solver cannot tell
     */
    @Nullable
    List<BigInteger> find(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        budget.check();
        if (condition.equals(Terms.FALSE)) {
            return null;
        }
        session = session != null ? session : solver.open(budget);
        return session.find(condition, nevers, wanted);
    }

    /** As {@link #find}, for the solution in which the wanted terms are least in total size. */
    @Nullable
    List<BigInteger> least(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        List<BigInteger> best = find(condition, nevers, wanted);
        Term size = Algebra.sum(wanted.stream()
                .map(term -> Terms.apply(Op.MAX, term, Terms.subtract(Terms.ZERO, term)))
                .toList());
        for (BigInteger low = BigInteger.ZERO; best != null && low.compareTo(size(best)) < 0; ) {
            BigInteger middle = low.add(size(best)).shiftRight(1);
            List<BigInteger> better =
                    find(Terms.and(condition, Terms.atMost(size, new Term.Constant(middle))), nevers, wanted);
            if (better == null) {
                low = middle.add(BigInteger.ONE);
            } else {
                best = better;
            }
        }
        return best;
    }

    static BigInteger size(List<BigInteger> numbers) {
        return numbers.stream().map(BigInteger::abs).reduce(BigInteger.ZERO, BigInteger::add);
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
    }
}
