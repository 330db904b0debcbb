package dev.grundy.jvm.z3;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.IntNum;
import com.microsoft.z3.IntSort;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One context of Z3. The solver runs on a thread of its own, so that the caller can watch the budget. */
final class Z3Session implements SmtSolver.Connection {
    private static final int MILLISECONDS_A_SENTENCE = 5_000;
    private static final long STACK_BYTES = 256L << 20;
    private static final int MOST_ROUNDS = 5;
    private static final List<BigInteger> SMALL_FACTORS =
            LongStream.rangeClosed(0, 5).mapToObj(BigInteger::valueOf).toList();

    private final Context z3 = new Context();
    private final Budget budget;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(null, task, "z3", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });
    private Future<Status> running = CompletableFuture.completedFuture(Status.UNKNOWN);

    private Z3Session(Budget budget) {
        this.budget = budget;
    }

    static SmtSolver.Connection open(Budget budget) {
        return new Z3Session(budget);
    }

    /**
     * How a sentence was decided.
     *
     * @param assertions what Z3 was told
     * @param solution null if there is none
     */
    private record Decision(
            List<BoolExpr> assertions, @Nullable List<BigInteger> solution) {}

    @Override
    public @Nullable List<BigInteger> find(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        return decide(condition, nevers, wanted).solution;
    }

    @Override
    public @Nullable String refutationInSmtLib(Term condition, List<SmtSolver.Never> nevers) {
        Decision decision = decide(condition, nevers, List.of());
        BoolExpr[] assertions = decision.assertions.toArray(BoolExpr[]::new);
        // A solver would print them as it has simplified them, which is a step that should be checked too.
        String script = z3.benchmarkToSMTString("", "ALL", "unsat", "", assertions, z3.mkTrue());
        return decision.solution == null ? script.replaceFirst("^;.*\n", "") : null;
    }

    /** A solution with products counts only if they are exact. So the values of its factors are made so, and tried. */
    private Decision decide(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        boolean quantified =
                nevers.stream().anyMatch(never -> !never.variables().isEmpty());
        Set<BigInteger> exactFactors = new TreeSet<>();
        try {
            for (int round = 0; round < MOST_ROUNDS; round++) {
                Z3Terms translation = new Z3Terms(z3, budget, exactFactors);
                List<BoolExpr> assertions = new ArrayList<>(List.of(translation.truth(condition)));
                nevers.forEach(never -> assertions.add(translation.never(never)));
                var answers = wanted.stream().map(translation::number).toList();
                assertions.addAll(List.of(translation.definitions()));
                Model model = solve(assertions, quantified);
                if (model == null) {
                    return new Decision(assertions, null);
                }
                List<Expr<IntSort>> factors = translation.factors();
                if (factors == null) {
                    break;
                }
                List<BigInteger> suggested = values(model, factors);
                if (!exactFactors.containsAll(suggested)) {
                    factors.forEach(factor -> assertions.add(translation.isExact(factor)));
                    model = exactFactors.isEmpty() ? null : solve(assertions, quantified);
                }
                if (model != null) {
                    return new Decision(assertions, values(model, answers));
                }
                exactFactors.addAll(exactFactors.isEmpty() ? SMALL_FACTORS : suggested);
            }
            throw new GaveUp("it is not linear, and the solver cannot settle its products or quotients of variables");
        } catch (Z3Exception | ExecutionException failure) {
            throw new GaveUp("the solver gave up");
        }
    }

    private @Nullable Model solve(List<BoolExpr> assertions, boolean quantified) throws ExecutionException {
        Solver solver = newSolver(quantified);
        solver.add(assertions.toArray(BoolExpr[]::new));
        Status status = check(solver);
        if (status == Status.UNKNOWN) {
            throw new GaveUp("the solver ran out of time");
        }
        return status == Status.UNSATISFIABLE ? null : solver.getModel();
    }

    private static List<BigInteger> values(Model model, List<Expr<IntSort>> numbers) {
        return numbers.stream()
                .map(number -> ((IntNum) model.eval(number, true)).getBigInteger())
                .toList();
    }

    /** The qsat tactic decides linear arithmetic with quantifiers, where the usual solver may search for ever. */
    private Solver newSolver(boolean quantified) {
        Solver solver = quantified
                ? z3.mkSolver(z3.andThen(z3.mkTactic("simplify"), z3.mkTactic("qsat")))
                : z3.mkSimpleSolver();
        Params params = z3.mkParams();
        params.add("timeout", MILLISECONDS_A_SENTENCE);
        // Z3 would otherwise take Ctrl-C for itself.
        params.add("ctrl_c", false);
        solver.setParameters(params);
        return solver;
    }

    private Status check(Solver solver) throws ExecutionException {
        running = worker.submit(() -> solver.check());
        while (true) {
            try {
                return running.get(20, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                budget.check();
            } catch (InterruptedException interrupted) {
                budget.interrupt();
            }
        }
    }

    /** Stops a search that the budget cut short. The context may be freed only after that. */
    @Override
    public void close() {
        while (!running.isDone()) {
            z3.interrupt();
            LockSupport.parkNanos(1_000_000);
        }
        worker.shutdown();
        z3.close();
    }
}
