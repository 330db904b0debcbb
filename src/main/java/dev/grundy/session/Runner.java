package dev.grundy.session;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a platform runs a script's work, and gives it up. What the work throws, the runner throws. */
public interface Runner {
    /** Runs work on as deep a stack as the platform has. */
    <T> T call(Supplier<T> work);

    /** The same, or null if the work is still running after that time. Without threads, only its budget can end it. */
    default <T> @Nullable T callWithin(Duration patience, Supplier<T> work) {
        return call(work);
    }
}
