package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;

/** Runs rules as trees of closures: slower than bytecode, but on any platform. */
public final class ClosureBackEnd implements BackEnd {
    @Override
    public MoveLister lister(IntegerRules rules, Budget budget) {
        return new ClosureLister(rules, budget);
    }

    @Override
    public RowFiller filler(IntegerRules rules, TableShape shape, Budget budget) {
        return new ClosureFiller(rules, shape, budget);
    }

    @Override
    public CaseLister cases(Action items, int variables, Interval within, Budget budget) {
        return new ClosureCases(items, budget);
    }
}
