package dev.grundy.backend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.bytecode.BytecodeBackEnd;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both back ends give each operation its exact meaning, within its bounds, and fail wherever it fails. */
class OperationsTest {
    private static final long SHIFT = 1L << 40;
    private static final long[] SMALL = {-7, -2, -1, 0, 1, 2, 3, 12};
    private static final long[] NUMBERS = LongStream.concat(
                    LongStream.of(SMALL), LongStream.of(97, 1L << 31, -SHIFT, 3_037_000_500L, 1L << 62))
            .toArray();

    /** The two that read a list are in the tests of random rules. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"LENGTH", "ITEM"})
    void inLongs(Op op) {
        int arity = Set.of(Op.ISQRT, Op.POPCOUNT, Op.BIT_LENGTH, Op.IS_PRIME, Op.NOT)
                        .contains(op)
                ? 1
                : op == Op.IF ? 3 : 2;
        // A state has no negative number, so each operand is a coordinate less a shift.
        List<Term> operands = IntStream.range(0, arity)
                .mapToObj(i -> Terms.subtract(new Term.Variable(i % 2), Terms.of(SHIFT)))
                .toList();
        IntegerRules rules =
                new IntegerRules(2, Terms.TRUE, new Action.Move(List.of(List.of(new Term.Apply(op, operands)))));
        for (BackEnd backEnd : List.of(new BytecodeBackEnd(), new ClosureBackEnd())) {
            MoveLister lister = backEnd.lister(rules, new Budget());
            for (long a : NUMBERS) {
                for (long b : op == Op.POWER ? SMALL : NUMBERS) {
                    compare(op, List.of(a, b, a).subList(0, arity), run(lister, a, b));
                }
            }
        }
    }

    private static void compare(Op op, List<Long> operands, Long computed) {
        String context = op + " of " + operands;
        List<Term> constants = operands.stream().map(Terms::of).toList();
        if (exact(op.failure(constants)).signum() != 0) {
            assertNull(computed, context);
            return;
        }
        BigInteger exact = exact(new Term.Apply(op, constants));
        if (computed == null) {
            assertTrue(exact.bitLength() >= Long.SIZE || operands.get(0) >= 1L << 31, context + " gave up for nothing");
            return;
        }
        assertEquals(exact, BigInteger.valueOf(computed), context);
        Interval bounds =
                op.bounds(operands.stream().map(n -> new Interval(n, n)).toList());
        assertTrue(bounds == null || (bounds.low() <= computed && computed <= bounds.high()), context);
    }

    private static BigInteger exact(Term term) {
        return term instanceof Term.Apply apply
                ? apply.op().exact(i -> exact(apply.operands().get(i)))
                : ((Term.Constant) term).value();
    }

    /** Null if the code gave up. */
    private static Long run(MoveLister lister, long a, long b) {
        MoveLister.MoveSink sink = new MoveLister.MoveSink() {
            @Override
            public void option(int length) {}
        };
        try {
            lister.list(new long[] {a + SHIFT, b + SHIFT}, 2, sink);
            return sink.target[0];
        } catch (GaveUp | ArithmeticException failed) {
            return null;
        }
    }
}
