package dev.grundy.jvm.bytecode;

import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import org.jspecify.annotations.Nullable;

/**
 * A comparison of {@code x mod d} with a constant, as {@code x * factor + offset <= limit} in ints that wrap around.
 *
 * <p>Let c be 2^32 / d, rounded up, and e = cd - 2^32. For x = qd + r, the product cx is cr + eq modulo 2^32. While
 * e(q + 1) < c, that lies from cr up to c(r + 1), and below 2^32. So a range of residues is a range of products.
 */
record ResidueComparison(Term dividend, int factor, int offset, int limit) {
    private static final long WORD = 1L << Integer.SIZE;

    /** The test that a condition amounts to; null if it is of another kind, or its dividend may be too large. */
    static @Nullable ResidueComparison of(Term condition, Bounds bounds) {
        if (!condition.is(Op.AT_MOST) && !condition.is(Op.EQUAL)) {
            return null;
        }
        int side = condition.children().get(0).is(Op.MOD) ? 0 : 1;
        Term residue = condition.children().get(side);
        Long constant = condition.children().get(1 - side).small();
        Long d = residue.is(Op.MOD) ? residue.children().get(1).small() : null;
        if (constant == null || d == null || d < 2 || constant < 0 || constant >= d) {
            return null;
        }
        Term x = residue.children().get(0);
        Interval range = bounds.interval(x);
        long c = (WORD + d - 1) / d;
        if (!bounds.fitsInt(x)
                || !(range.low() >= 0 || bounds.isAtMost(Terms.ZERO, x))
                || (c * d - WORD) * (range.high() / d + 1) >= c) {
            return null;
        }
        long least = c * (condition.is(Op.AT_MOST) && side == 0 ? 0 : constant);
        long end = Math.min(WORD, c * (condition.is(Op.AT_MOST) && side == 1 ? d : constant + 1));
        // Adding the least int turns an unsigned comparison into a signed one.
        return new ResidueComparison(
                x, (int) c, (int) (Integer.MIN_VALUE - least), (int) (Integer.MIN_VALUE + end - least - 1));
    }
}
