package dev.grundy.session;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs work on a thread whose stack holds a million nested calls of a script's functions. */
final class LargeStack {
    /** Address space only: a page takes memory when a call first reaches it. */
    private static final long BYTES = 2L << 30;

    private LargeStack() {}

    static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, LargeStack::start).join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw failure;
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(null, work, "grundy", BYTES);
        thread.setDaemon(true);
        thread.start();
    }
}
