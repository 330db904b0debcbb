package dev.grundy.backend.smt;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One context of a platform's Z3. */
public interface Z3 extends AutoCloseable {
    /**
     * Decides a script's assertions, but for the last few: those are equations whose left sides are to be evaluated.
     * Where there are quantifiers, the tactics {@code simplify} and {@code qsat} are used, since they decide linear
     * arithmetic and the usual solver may search for ever.
     *
     * @return the values in a solution; null only if it is proved that there is none
     * @throws GaveUp if Z3 cannot tell
     */
    @Nullable
    List<BigInteger> solve(String script, int wanted, boolean isQuantified);

    @Override
    void close();
}
