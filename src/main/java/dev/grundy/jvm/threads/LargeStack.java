package dev.grundy.jvm.threads;

import dev.grundy.session.Runner;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work on a thread whose stack holds a million nested calls of a script's functions. */
public final class LargeStack implements Runner {
    private static final long FEWEST_BYTES = 1L << 20;

    /**
     * Address space only: a page takes memory when a call first reaches it. Z3 and Java itself crash without room of
     * their own, so most of a limited space is left to them.
     */
    private static final long BYTES = Math.max(FEWEST_BYTES, Math.min(2L << 30, AddressSpace.bytesLeft() / 4));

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

    private static void start(Runnable work) {
        start(work, BYTES);
    }

    /** A system may still refuse, as Linux does a stack larger than its memory. */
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
