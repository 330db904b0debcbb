package dev.grundy.jvm;

import dev.grundy.engine.Machine;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** Java's heap, and its common pool of threads. */
public final class JvmMachine implements Machine {
    private static final double FULL = 0.85;

    private final Runtime runtime = Runtime.getRuntime();
    private double collectAbove = FULL;

    @Override
    public long memory() {
        return runtime.maxMemory();
    }

    @Override
    public boolean isFull() {
        if (shareInUse() <= collectAbove) {
            return false;
        }
        System.gc();
        double live = shareInUse();
        if (live <= FULL) {
            // Leave room for garbage, so that a nearly full memory is not collected at every look.
            collectAbove = Math.max(FULL, live + 0.1);
        }
        return live > FULL;
    }

    private double shareInUse() {
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }

    @Override
    public Job job(int chunks, IntConsumer chunk) {
        return new SharedJob(chunks, chunk);
    }

    /** Any thread may claim the next chunk. A job lasts microseconds, so its owner spins before it sleeps. */
    private final class SharedJob implements Job, Runnable {
        private final int chunks;
        private final IntConsumer chunk;
        private final AtomicInteger claimed = new AtomicInteger();
        private final AtomicInteger done = new AtomicInteger();

        SharedJob(int chunks, IntConsumer chunk) {
            this.chunks = chunks;
            this.chunk = chunk;
        }

        @Override
        public void share() {
            for (int others = Math.min(runtime.availableProcessors() - 1, chunks); others > 0; others--) {
                ForkJoinPool.commonPool().execute(this);
            }
        }

        @Override
        public void finish() {
            run();
            for (int spins = 0; done.get() < chunks; spins++) {
                if (spins < 2000) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(10_000);
                }
            }
        }

        @Override
        public void run() {
            for (int next = claimed.getAndIncrement(); next < chunks; next = claimed.getAndIncrement()) {
                chunk.accept(next);
                done.incrementAndGet();
            }
        }
    }
}
