package dev.grundy.backend.smt;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Decides sentences by Z3, which is told only what is linear. */
public final class Z3Connection implements SmtSolver.Connection {
    private static final int MOST_ROUNDS = 5;
    private static final List<BigInteger> SMALL_FACTORS =
            LongStream.rangeClosed(0, 5).mapToObj(BigInteger::valueOf).toList();

    private final Z3 z3;
    private final Budget budget;

    public Z3Connection(Z3 z3, Budget budget) {
        this.z3 = z3;
        this.budget = budget;
    }

    /**
     * How a sentence was decided.
     *
     * @param assertions what Z3 was told
     * @param solution null if there is none
     */
    private record Decision(
            Script script,
            List<Expression> assertions,
            @Nullable List<BigInteger> solution) {}

    @Override
    public @Nullable List<BigInteger> find(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        return decide(condition, nevers, wanted).solution;
    }

    @Override
    public @Nullable String refutationInSmtLib(Term condition, List<SmtSolver.Never> nevers) {
        Decision decision = decide(condition, nevers, List.of());
        return decision.solution != null
                ? null
                : "(set-info :status unsat)\n(set-logic ALL)\n" + decision.script.asserting(decision.assertions)
                        + "(check-sat)\n";
    }

    /** A solution with products counts only if they are exact. So the values of its factors are made so, and tried. */
    private Decision decide(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        boolean quantified =
                nevers.stream().anyMatch(never -> !never.variables().isEmpty());
        Set<BigInteger> exactFactors = new TreeSet<>();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Script script = new Script();
            Translation translation = new Translation(script, budget, exactFactors);
            List<Expression> assertions = new ArrayList<>(List.of(translation.truth(condition)));
            nevers.forEach(never -> assertions.add(translation.never(never)));
            List<Expression> asked = new ArrayList<>();
            wanted.forEach(term -> asked.add(translation.number(term)));
            assertions.addAll(translation.definitions());
            List<Expression> factors = translation.factors();
            asked.addAll(factors == null ? List.of() : factors);
            List<BigInteger> values = solve(script, assertions, asked, quantified);
            if (values == null) {
                return new Decision(script, assertions, null);
            } else if (factors == null) {
                break;
            }
            List<BigInteger> suggested = values.subList(wanted.size(), values.size());
            if (!exactFactors.containsAll(suggested)) {
                factors.forEach(factor -> assertions.add(translation.isExact(factor)));
                values = exactFactors.isEmpty() ? null : solve(script, assertions, asked, quantified);
            }
            if (values != null) {
                return new Decision(script, assertions, values.subList(0, wanted.size()));
            }
            exactFactors.addAll(exactFactors.isEmpty() ? SMALL_FACTORS : suggested);
        }
        throw new GaveUp("it is not linear, and the solver cannot settle its products or quotients of variables");
    }

    private @Nullable List<BigInteger> solve(
            Script script, List<Expression> assertions, List<Expression> asked, boolean quantified) {
        List<Expression> all = new ArrayList<>(assertions);
        asked.forEach(number -> all.add(script.equal(number, script.number(0))));
        return z3.solve(script.asserting(all), asked.size(), quantified);
    }

    @Override
    public void close() {
        z3.close();
    }
}
