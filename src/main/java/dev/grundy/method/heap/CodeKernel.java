package dev.grundy.method.heap;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Mex;
import dev.grundy.model.game.OctalCode;

/** The values of any code, by the mex over its options. */
final class CodeKernel extends IntKernel {
    private final OctalCode code;

    CodeKernel(OctalCode code, Budget budget) {
        super(budget);
        this.code = code;
    }

    @Override
    int solve(int heap) {
        Mex mex = new Mex();
        code.forEachOption(heap, heaps -> {
            budget.tick();
            int nimSum = 0;
            for (int size : heaps) {
                nimSum ^= values[size];
            }
            mex.add(nimSum);
            work += 10;
        });
        return mex.result();
    }
}
