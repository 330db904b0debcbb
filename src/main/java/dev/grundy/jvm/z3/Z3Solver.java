package dev.grundy.jvm.z3;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Loads Z3, which is native code, when it is first opened. */
public final class Z3Solver implements SmtSolver {
    /** Java gives the cause only the first time that a class fails to start. */
    private static final AtomicReference<LinkageError> FIRST_FAILURE = new AtomicReference<>();

    @Override
    public Connection open(Budget budget) {
        try {
            return Z3Session.open(budget);
        } catch (LinkageError failure) {
            LinkageError first = Objects.requireNonNullElse(FIRST_FAILURE.compareAndExchange(null, failure), failure);
            throw new GaveUp("the solver, Z3, does not load on this computer (" + first.getMessage() + ")");
        }
    }
}
