package dev.grundy.jvm.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** Waiting for work, while keeping an eye on something else. */
public final class Waiting {
    private static final int MILLISECONDS = 50;

    private Waiting() {}

    /** Waits for a twentieth of a second at most, and says whether the work has ended, well or badly. */
    public static boolean briefly(CompletableFuture<?> work) {
        return work.handle((result, failure) -> true)
                .completeOnTimeout(false, MILLISECONDS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** Waits to the end. What the work throws, this throws. */
    public static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
