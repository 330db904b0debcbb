package dev.grundy.method.proof.logic;

import dev.grundy.backend.SmtSolver;
import dev.grundy.backend.automata.AutomataSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts each sentence to the solver that suits it: a linear one to the platform's, which is started when the first
 * needs it, and any other to automata. Each gets what the other could not decide, if it can read it.
 */
public final class Smt implements AutoCloseable {
    private static final int MOST_REFINEMENTS = 24;

    private final Budget budget;
    private final SmtSolver solver;
    private final AutomataSolver automata;
    private SmtSolver.@Nullable Connection session;
    private boolean usedAutomata;

    public Smt(SmtSolver solver, Budget budget) {
        this.solver = solver;
        this.budget = budget;
        this.automata = new AutomataSolver(budget);
    }

    /** Whether any answer so far came from automata. */
    public boolean usedAutomata() {
        return usedAutomata;
    }

    public boolean isImpossible(Term condition) {
        return find(condition, List.of(), List.of()) == null;
    }

    /** Whether the solvers show that a condition has no solution, whatever its long tables hold. */
    public boolean isImpossibleForAnyTables(Term condition) {
        return candidate(condition, List.of(), List.of()) == null;
    }

    /**
     * The values of the wanted terms in some solution; null only if it is proved that there is none. Z3 is not told what
     * a long table holds, so it is told the items that a candidate reads until one is a solution.
     *
     * @throws GaveUp if no solver can tell
     */
    public @Nullable List<BigInteger> find(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        List<Term> terms = termsOf(condition, nevers, wanted);
        List<Term> lookups = terms.stream()
                .flatMap(Term::subterms)
                .filter(Presburger::isLongLookup)
                .distinct()
                .toList();
        if (lookups.isEmpty() || !terms.stream().allMatch(Presburger::allowsButForXor)) {
            return candidate(condition, nevers, wanted);
        }
        List<Term.Variable> variables = Terms.freeIn(terms);
        Term known = condition;
        for (int i = 0; i < MOST_REFINEMENTS; i++) {
            List<BigInteger> numbers = candidate(known, nevers, variables);
            if (numbers == null) {
                return null;
            }
            Evaluation there = new Evaluation(variable -> numbers.get(variables.indexOf(variable)));
            if (nevers.isEmpty() && there.holds(condition)) {
                return wanted.stream().map(there::of).toList();
            }
            for (Term lookup : lookups) {
                Term index = lookup.children().get(0);
                Term isOther = Terms.not(Terms.equal(index, new Term.Constant(there.of(index))));
                known = Terms.and(known, Terms.or(isOther, Terms.equal(lookup, new Term.Constant(there.of(lookup)))));
            }
        }
        throw new GaveUp("a table is too long for the solver");
    }

    private @Nullable List<BigInteger> candidate(
            Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        budget.check();
        if (condition.equals(Terms.FALSE)) {
            return null;
        }
        List<Term> terms = termsOf(condition, nevers, wanted);
        boolean isLinear = terms.stream().allMatch(Presburger::allows);
        try {
            return isLinear ? linear().find(condition, nevers, wanted) : byAutomata(condition, nevers, wanted);
        } catch (GaveUp first) {
            try {
                if (isLinear) {
                    return byAutomata(condition, nevers, wanted);
                } else if (nevers.isEmpty()
                        && terms.stream().allMatch(Presburger::allowsButForXor)
                        && linear().find(condition, nevers, wanted) == null) {
                    // It knows only some laws of an unbounded xor, so a solution of its would mean nothing.
                    return null;
                }
            } catch (GaveUp second) {
                throw first;
            }
            throw first;
        }
    }

    private static List<Term> termsOf(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        List<Term> terms = new ArrayList<>(List.of(condition));
        nevers.forEach(never -> terms.add(never.condition()));
        terms.addAll(wanted);
        return terms;
    }

    private SmtSolver.Connection linear() {
        session = session != null ? session : solver.open(budget);
        return session;
    }

    private @Nullable List<BigInteger> byAutomata(
            Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        List<BigInteger> solution = automata.find(condition, nevers, wanted);
        usedAutomata = true;
        return solution;
    }

    /** As {@link #find}, for the solution in which the wanted terms are least in total size, as far as a solver can tell. */
    @Nullable
    public List<BigInteger> least(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        List<BigInteger> best = find(condition, nevers, wanted);
        Term size = Algebra.sum(wanted.stream().map(Terms::absolute).toList());
        try {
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
        } catch (GaveUp noSmaller) {
            return best;
        }
    }

    /** A term in the coordinates as a function of the state, which gives null where it fails. */
    public Function<List<BigInteger>, @Nullable BigInteger> function(Term term) {
        Term fails = Failure.of(term);
        return state -> value(fails, Evaluation.at(state)).signum() != 0 ? null : value(term, Evaluation.at(state));
    }

    /** The value of a term that does not fail. One that takes a search goes to a solver. */
    public BigInteger value(Term term, Evaluation at) {
        try {
            return at.of(term);
        } catch (GaveUp needsSearch) {
            List<Term> variables = List.copyOf(Terms.freeIn(List.of(term)));
            List<BigInteger> numbers = variables.stream().map(at::of).toList();
            if (term instanceof Term.Apply apply
                    && Set.of(Op.IF, Op.NOT, Op.AND, Op.OR).contains(apply.op())) {
                return apply.op().exact(i -> value(apply.operands().get(i), at));
            } else if (term.isCondition() && numbers.stream().allMatch(n -> n.signum() >= 0)) {
                return automata.holds(term, at) ? BigInteger.ONE : BigInteger.ZERO;
            }
            Term result = Terms.freshFor(List.of(term));
            Term here = Algebra.same(variables, Algebra.constants(numbers));
            List<BigInteger> found = find(Terms.and(here, Terms.equal(result, term)), List.of(), List.of(result));
            if (found == null) {
                throw needsSearch;
            }
            return found.get(0);
        }
    }

    public static BigInteger size(List<BigInteger> numbers) {
        return numbers.stream().map(BigInteger::abs).reduce(BigInteger.ZERO, BigInteger::add);
    }

    @Override
    public void close() {
        automata.close();
        if (session != null) {
            session.close();
        }
    }
}
