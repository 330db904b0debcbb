package dev.grundy.compile;

import dev.grundy.engine.Budget;

/** What every generated class has. */
public abstract class Generated {
    /** The fixed lists that the rules index. */
    protected long[][] tables = new long[0][];

    protected Budget budget = new Budget();
}
