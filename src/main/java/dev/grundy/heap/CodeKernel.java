package dev.grundy.heap;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Mex;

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
        for (int taken = 0; taken <= Math.min(heap, code.mostTaken()); taken++) {
            Digit digit = code.digit(taken);
            int rest = heap - taken;
            if (digit.allows(Math.min(rest, 1))) {
                mex.add(rest == 0 ? 0 : values[rest]);
            }
            work += 10;
            digit.forEachSplit(rest, heaps -> {
                budget.tick();
                int nimSum = 0;
                for (int size : heaps) {
                    nimSum ^= values[size];
                }
                mex.add(nimSum);
                work += 10;
            });
        }
        return mex.result();
    }
}
