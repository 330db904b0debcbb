package dev.grundy.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A theorem that gives a game's values in normal play. The plain solver never uses one. */
public interface ClosedForm<S> {
    /** The state's value, or null where the theorem does not apply. */
    @Nullable
    BigInteger value(S state);

    /** Why the value holds, as a phrase for the caller; empty if there is nothing to add to "by mex". */
    default String reason(S state) {
        return "";
    }
}
