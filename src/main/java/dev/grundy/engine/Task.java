package dev.grundy.engine;

import java.util.function.LongSupplier;

/** A loop of known length, from which the time that is left can be judged. */
public final class Task {
    private final double steps;
    /** Counts steps that are not announced one by one. */
    private final LongSupplier counter;

    private long done;

    Task(double steps, LongSupplier counter) {
        this.steps = steps;
        this.counter = counter;
    }

    public void advance() {
        done++;
    }

    /** How much is done, from 0 to 1. Another thread may see an old figure. */
    public double fraction() {
        return steps == 0 ? 1 : Math.min(1, (double) (done + counter.getAsLong()) / steps);
    }
}
