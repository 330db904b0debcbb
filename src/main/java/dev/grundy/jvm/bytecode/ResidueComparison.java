package dev.grundy.jvm.bytecode;

import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test that {@code x mod d} lies in a range, as {@code x * factor + offset <= limit} in ints that wrap around.
 *
 * <p>Let c be 2^32 / d, rounded up, and e = cd - 2^32. For x = qd + r, the product cx is cr + eq modulo 2^32. While
 * e(q + 1) < c, that lies from cr up to c(r + 1), and below 2^32. So a range of residues is a range of products.
 */
record ResidueComparison(Term dividend, int factor, int offset, int limit) {
    private static final long WORD = 1L << Integer.SIZE;
    private static final int LARGEST_MODULUS = 1 << 16;

    /** The test that a condition amounts to; null if it is of another kind, or its dividend may be too large. */
    static @Nullable ResidueComparison of(Term condition, Bounds bounds) {
        Term residue = condition;
        while (isTest(residue)) {
            List<Term> sides = residue.children();
            residue = sides.get(sides.get(0) instanceof Term.Constant ? sides.size() - 1 : 0);
        }
        Long d = isTest(condition) && residue.is(Op.MOD)
                ? residue.children().get(1).small()
                : null;
        BitSet passing = d == null || d < 2 || d > LARGEST_MODULUS ? null : passing(condition, residue, d.intValue());
        if (d == null
                || passing == null
                || passing.isEmpty()
                || passing.nextClearBit(passing.nextSetBit(0)) < passing.length()) {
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
        long least = c * passing.nextSetBit(0);
        long end = Math.min(WORD, c * passing.length());
        // Adding the least int turns an unsigned comparison into a signed one.
        return new ResidueComparison(
                x, (int) c, (int) (Integer.MIN_VALUE - least), (int) (Integer.MIN_VALUE + end - least - 1));
    }

    private static boolean isTest(Term term) {
        return Stream.of(Op.AT_MOST, Op.EQUAL, Op.NOT, Op.AND, Op.OR).anyMatch(term::is);
    }

    /** The values of a residue that pass a test; null if that does more than compare it with constants. */
    private static @Nullable BitSet passing(Term test, Term residue, int d) {
        List<Term> sides = test.children();
        BitSet passing = new BitSet();
        if (test.is(Op.AT_MOST) || test.is(Op.EQUAL)) {
            int side = sides.indexOf(residue);
            Long constant = side < 0 ? null : sides.get(1 - side).small();
            if (constant == null) {
                return null;
            }
            long from = test.is(Op.AT_MOST) && side == 0 ? 0 : Math.max(0, constant);
            long end = test.is(Op.AT_MOST) && side == 1 ? d : Math.min(d, constant + 1);
            passing.set((int) from, (int) Math.max(from, end));
            return passing;
        }
        BitSet first = isTest(test) ? passing(sides.get(0), residue, d) : null;
        BitSet last = first == null || test.is(Op.NOT) ? passing : passing(sides.get(1), residue, d);
        if (first == null || last == null) {
            return null;
        } else if (test.is(Op.NOT)) {
            first.flip(0, d);
        } else if (test.is(Op.AND)) {
            first.and(last);
        } else {
            first.or(last);
        }
        return first;
    }
}
