package dev.grundy.compile;

import dev.grundy.engine.Budget;

/** What every generated class has. */
public abstract class Generated {
    private static final long HUGE = (1L << 62) - 1;
    static final long LONGEST_LOOP = 1 << 26;

    /** The fixed lists that the rules index. */
    protected long[][] tables = new long[0][];

    Budget budget = new Budget();

    /** Tells the budget of a loop, and gives up on one that would keep it waiting or whose variable could wrap around. */
    protected final void enterLoop(long from, long to) {
        if (from < -HUGE || from > HUGE || to < -HUGE || to > HUGE || to - from > LONGEST_LOOP) {
            throw GaveUp.failed();
        }
        budget.tick((int) (Math.max(0, to - from) >> 6));
    }
}
