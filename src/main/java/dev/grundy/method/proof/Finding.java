package dev.grundy.method.proof;

import dev.grundy.method.Argument;
import dev.grundy.method.Period;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Smt;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the search for a game's formula ended with. */
sealed interface Finding {
    /**
     * A true formula.
     *
     * @param method "induction", or a theorem
     * @param proof writes its steps, which may take the solver again
     * @param period the period that the formula amounts to, if it does
     */
    record Proved(
            Formula formula,
            String method,
            Supplier<Argument> proof,
            @Nullable Period period) implements Finding {}

    /** A formula that fits the computed values, and why it is not proved. */
    record Conjectured(Formula formula, String why) implements Finding {}

    /** A formula that fits the computed values, but whose induction breaks at a larger state. */
    record Broken(Formula formula, List<BigInteger> state, String why) implements Finding {
        /** Whether the state is too large for the samples to have held it, or for the engine to be sure of trying it. */
        boolean isFarOut() {
            return Smt.size(state).bitLength() > 10;
        }
    }

    record None(String why) implements Finding {}

    /** Why nothing is proved, as a clause. */
    default String why() {
        return "";
    }
}
