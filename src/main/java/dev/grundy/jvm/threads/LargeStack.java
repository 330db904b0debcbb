package dev.grundy.jvm.threads;

import dev.grundy.session.Runner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work on a thread whose stack holds a million nested calls of a script's functions. */
public final class LargeStack implements Runner {
    /** Address space only: a page takes memory when a call first reaches it. */
    private static final long BYTES = 2L << 30;

    private static final long FEWEST_BYTES = 1L << 20;

    /** For Z3, its thread, and the virtual machine's own needs. */
    private static final long SPARE_BYTES = 512L << 20;

    /** Half a second, for late work to stop by itself. */
    private static final int LOOKS_OF_GRACE = 10;

    @Override
    public <T> T call(Supplier<T> work) {
        return Waiting.resultOf(CompletableFuture.supplyAsync(work, LargeStack::start));
    }

    @Override
    public <T> @Nullable T callUnless(BooleanSupplier isLate, Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, LargeStack::start);
        for (int looks = 0; looks <= LOOKS_OF_GRACE; looks = isLate.getAsBoolean() ? looks + 1 : 0) {
            if (Waiting.briefly(result)) {
                return Waiting.resultOf(result);
            }
        }
        return null;
    }

    /** A second thread holds the spare space meanwhile, so that the stack cannot take the last of it. */
    private static void start(Runnable work) {
        Semaphore started = new Semaphore(0);
        start(started::acquireUninterruptibly, SPARE_BYTES);
        try {
            start(work, BYTES);
        } finally {
            started.release();
        }
    }

    /** Where address space is short, as under {@code ulimit -v}, a smaller stack only makes recursion shallower. */
    private static void start(Runnable work, long bytes) {
        Thread thread = new Thread(null, work, "grundy", bytes);
        thread.setDaemon(true);
        try {
            thread.start();
        } catch (OutOfMemoryError refused) {
            if (bytes <= FEWEST_BYTES) {
                throw refused;
            }
            start(work, bytes / 2);
        }
    }
}
