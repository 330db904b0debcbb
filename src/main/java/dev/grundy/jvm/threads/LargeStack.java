package dev.grundy.jvm.threads;

import dev.grundy.session.Runner;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work on a thread whose stack holds a million nested calls of a script's functions. */
public final class LargeStack implements Runner {
    /** Address space only: a page takes memory when a call first reaches it. */
    private static final long BYTES = 2L << 30;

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
        Thread thread = new Thread(null, work, "grundy", BYTES);
        thread.setDaemon(true);
        thread.start();
    }
}
