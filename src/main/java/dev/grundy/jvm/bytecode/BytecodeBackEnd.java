package dev.grundy.jvm.bytecode;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.CaseLister;
import dev.grundy.backend.MoveLister;
import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;

/** Generates a class for each game, which the JIT then compiles. */
public final class BytecodeBackEnd implements BackEnd {
    @Override
    public MoveLister lister(IntegerRules rules, Budget budget) {
        return ListerCompiler.compile(rules, budget);
    }

    @Override
    public RowFiller filler(IntegerRules rules, TableShape shape, Budget budget) {
        return TableCompiler.compile(rules, shape, budget);
    }

    @Override
    public boolean keepsTranspose(IntegerRules rules) {
        return TableCompiler.walksColumns(rules);
    }

    @Override
    public CaseLister cases(Action items, int variables, Interval within, Budget budget) {
        return CaseCompiler.compile(items, variables, within, budget);
    }
}
