package dev.grundy.engine;

/** A loop of known length, from which the time that is left can be judged. */
public final class Task {
    private final double steps;
    private long done;

    Task(double steps) {
        this.steps = steps;
    }

    public void advance() {
        done++;
    }

    /** How much is done, from 0 to 1. Another thread may see an old figure. */
    public double fraction() {
        return steps == 0 ? 1 : (double) done / steps;
    }
}
