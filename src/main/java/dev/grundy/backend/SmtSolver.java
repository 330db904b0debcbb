package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A platform's solver for sentences of the form "some numbers satisfy this, while no others satisfy that". */
@FunctionalInterface
public interface SmtSolver {
    /** That no values of the variables satisfy the condition. */
    record Never(List<Term.Variable> variables, Term condition) {}

    interface Connection extends AutoCloseable {
        /**
         * The values of the wanted terms in some solution; null only if it is proved that there is none. The terms
         * are those that {@link Presburger} allows.
         *
         * @throws GaveUp if the solver cannot tell
         */
        @Nullable
        List<BigInteger> find(Term condition, List<Never> nevers, List<? extends Term> wanted);

        /**
         * A script in SMT-LIB that checks what it finds to have no solution; null if it finds one. The variable with
         * the index i is called xi.
         *
         * @throws GaveUp if the solver cannot tell
         */
        default @Nullable String refutationInSmtLib(Term condition, List<Never> nevers) {
            return null;
        }

        @Override
        void close();
    }

    /**
     * Starts the solver.
     *
     * @throws GaveUp if this platform has none
     */
    Connection open(Budget budget);
}
