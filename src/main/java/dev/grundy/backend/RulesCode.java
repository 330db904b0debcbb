package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.LongFunction;

/** What all rules that are ready to run have. */
public abstract class RulesCode {
    private static final long HUGE = (1L << 62) - 1;
    public static final long LONGEST_LOOP = 1 << 26;

    /** The fixed lists that the rules index. */
    protected long[][] tables = new long[0][];

    /** The functions that the rules call. */
    protected LongFunction[] functions = new LongFunction[0];

    Budget budget = new Budget(Machine.BARE);

    public final void attach(Budget watched, long[][] lists, LongFunction[] called) {
        budget = watched;
        functions = called;
        tables = lists;
    }

    /** Tells the budget of a loop, and gives up on one that would keep it waiting or whose variable could wrap around. */
    protected final void enterLoop(long from, long to) {
        if (from < -HUGE || from > HUGE || to < -HUGE || to > HUGE || to - from > LONGEST_LOOP) {
            throw GaveUp.failed();
        }
        budget.tick((int) (Math.max(0, to - from) >> 6));
    }
}
