package dev.grundy.jvm.z3;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;

/** Loads Z3, which is native code, when it is first opened. */
public final class Z3Solver implements SmtSolver {
    @Override
    public Connection open(Budget budget) {
        try {
            return Z3Session.open(budget);
        } catch (LinkageError unavailable) {
            throw new GaveUp("the solver, Z3, does not load on this computer");
        }
    }
}
