package dev.grundy.jvm;

import dev.grundy.engine.Machine;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** Java's heap, and its common pool of threads. The heap may be another program's too, so it is not watched. */
public class JvmMachine implements Machine {
    final Runtime runtime = Runtime.getRuntime();

    @Override
    public long memory() {
        return runtime.maxMemory();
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
