package dev.grundy.jvm.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ResidueComparisonTest {
    private static final Term.Variable X = new Term.Variable(0);

    /** The error grows with the dividend, so the largest that are allowed matter most. */
    @Test
    void agreesWithTheRemainderAtBothEndsOfItsRange() {
        Random random = new Random(1);
        int taken = 0;
        for (int trial = 0; trial < 3000; trial++) {
            int d = 2 + random.nextInt(1 << (1 + random.nextInt(10)));
            int constant = random.nextInt(d);
            int largest = 2 * d + random.nextInt(1 << (20 + random.nextInt(10)));
            Term residue = Terms.apply(Op.MOD, X, Terms.of(d));
            Term bound = Terms.of(constant);
            Bounds bounds = new Bounds();
            bounds.set(X, new Interval(0, largest));
            int kind = trial % 5;
            Term next = Terms.of(constant + 1L);
            List<Term> conditions = List.of(
                    Terms.atMost(residue, bound),
                    Terms.atMost(bound, residue),
                    Terms.equal(residue, bound),
                    Terms.or(Terms.equal(residue, bound), Terms.equal(next, residue)),
                    Terms.and(Terms.less(Terms.of(-1), residue), Terms.less(residue, next)));
            ResidueComparison test = ResidueComparison.of(conditions.get(kind), bounds);
            taken += test == null ? 0 : 1;
            for (int i = -d; test != null && i < d; i++) {
                int x = i < 0 ? largest + 1 + i : i;
                int beyond = x % d - constant;
                boolean expected = List.of(
                                beyond <= 0, beyond >= 0, beyond == 0, beyond == 0 || beyond == 1, beyond <= 0)
                        .get(kind);
                assertEquals(expected, x * test.factor() + test.offset() <= test.limit(), () -> x + " mod " + d);
            }
        }
        assertTrue(taken > 1500 && taken < 3000, "taken " + taken + " times");
    }
}
