package dev.grundy.jvm.z3;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.IntNum;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import dev.grundy.backend.SmtSolver;
import dev.grundy.backend.smt.Z3;
import dev.grundy.backend.smt.Z3Connection;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One context of Z3. The solver runs on a thread of its own, so that the caller can watch the budget. */
final class Z3Session implements Z3 {
    private static final int MILLISECONDS_A_SENTENCE = 5_000;
    private static final long STACK_BYTES = 256L << 20;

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
        return new Z3Connection(new Z3Session(budget), budget);
    }

    @Override
    public @Nullable List<BigInteger> solve(String script, int wanted, boolean isQuantified) {
        try {
            BoolExpr[] truths = z3.parseSMTLIB2String(script, null, null, null, null);
            Solver solver = newSolver(isQuantified);
            solver.add(Arrays.copyOf(truths, truths.length - wanted));
            Status status = check(solver);
            if (status == Status.UNKNOWN) {
                throw new GaveUp("the solver ran out of time");
            } else if (status == Status.UNSATISFIABLE) {
                return null;
            }
            Model model = solver.getModel();
            return Arrays.stream(truths, truths.length - wanted, truths.length)
                    .map(equation -> ((IntNum) model.eval(equation.getArgs()[0], true)).getBigInteger())
                    .toList();
        } catch (Z3Exception | ExecutionException failure) {
            throw new GaveUp("the solver gave up");
        }
    }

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
