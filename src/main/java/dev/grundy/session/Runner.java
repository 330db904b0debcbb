package dev.grundy.session;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a platform runs a script's work, and gives it up. What the work throws, the runner throws. */
public interface Runner {
    /** Runs work on as deep a stack as the platform has. */
    <T> T call(Supplier<T> work);

    /** The same, or null if the work is left behind for being late. Without threads, only its budget can end it. */
    default <T> @Nullable T callUnless(BooleanSupplier isLate, Supplier<T> work) {
        return call(work);
    }
}
