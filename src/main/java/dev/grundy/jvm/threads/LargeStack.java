package dev.grundy.jvm.threads;

import dev.grundy.session.Runner;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work on a thread whose stack holds a million nested calls of a script's functions. */
public final class LargeStack implements Runner {
    /** Address space only: a page takes memory when a call first reaches it. */
    private static final long BYTES = 2L << 30;

    @Override
    public <T> T call(Supplier<T> work) {
        return resultOf(CompletableFuture.supplyAsync(work, LargeStack::start));
    }

    @Override
    public <T> @Nullable T callWithin(Duration patience, Supplier<T> work) {
        return resultOf(CompletableFuture.supplyAsync(work, LargeStack::start)
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS));
    }

    private static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(null, work, "grundy", BYTES);
        thread.setDaemon(true);
        thread.start();
    }
}
