package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;

/** Makes lowered rules ready to run. It gives up on rules that it cannot take, such as a constant beyond a long. */
public interface BackEnd {
    MoveLister lister(IntegerRules rules, Budget budget);

    RowFiller filler(IntegerRules rules, TableShape shape, Budget budget);

    /** For an action that appends items, and is given so many variables, all within an interval. */
    CaseLister cases(Action items, int variables, Interval within, Budget budget);

    /** Whether its filler for these rules keeps a transposed copy of a box, for which the table must leave room. */
    default boolean keepsTranspose(IntegerRules rules) {
        return false;
    }
}
