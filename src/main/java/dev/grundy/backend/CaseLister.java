package dev.grundy.backend;

import java.util.function.LongConsumer;

/** The clauses of a loop, ready to run. */
public abstract class CaseLister extends RulesCode {
    /** Tells the sink each item that the action appends, given the values of its first variables. */
    public abstract void list(long[] variables, LongConsumer sink);
}
