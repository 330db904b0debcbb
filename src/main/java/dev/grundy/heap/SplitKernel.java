package dev.grundy.heap;

import dev.grundy.engine.Budget;

/** The values of a finite code that leaves at most two heaps. */
final class SplitKernel extends IntKernel {
    private final OctalCode code;
    private final int[] seen = new int[1 << 16];

    SplitKernel(OctalCode code, Budget budget) {
        super(budget);
        this.code = code;
    }

    static boolean fits(OctalCode code) {
        return code.isFinite() && code.mostHeaps() == 2 && !code.hasSuffix();
    }

    @Override
    int solve(int heap) {
        for (int taken = 0; taken <= Math.min(heap, code.mostTaken()); taken++) {
            Digit digit = code.digit(taken);
            int rest = heap - taken;
            if (digit.allows(Math.min(rest, 1))) {
                seen[rest == 0 ? 0 : values[rest]] = heap + 1;
            }
            for (int a = digit.allows(2) ? rest / 2 : 0; a >= 1; a--) {
                seen[values[a] ^ values[rest - a]] = heap + 1;
            }
            work += rest;
        }
        int mex = 0;
        while (seen[mex] == heap + 1) {
            mex++;
        }
        return mex;
    }
}
