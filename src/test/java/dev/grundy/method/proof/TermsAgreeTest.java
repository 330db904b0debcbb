package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import dev.grundy.engine.Budget;
import dev.grundy.jvm.z3.Z3Solver;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random terms mean the same to Java's floorDiv and floorMod, to the solver, and to the language. */
class TermsAgreeTest {
    private static final Term X = new Term.Variable(0);

    private record Sample(Term term, long value) {}

    @Test
    void onPositiveAndNegativeNumbers() {
        Random random = new Random(1);
        StringBuilder script = new StringBuilder();
        try (Smt smt = new Smt(new Z3Solver(), new Budget())) {
            for (int i = 0; i < 250; i++) {
                long x = random.nextInt(61) - 30L;
                Sample sample = sample(random, x, 3);
                String text = new Notation(List.of("x")).of(sample.term);
                Term right = Algebra.is(sample.term, sample.value);
                assertEquals(
                        sample.value,
                        Evaluation.at(List.of(BigInteger.valueOf(x)))
                                .of(sample.term)
                                .longValue(),
                        text);
                assertFalse(smt.isImpossible(Terms.and(Algebra.is(X, x), right)), text);
                assertTrue(smt.isImpossible(Terms.and(Algebra.is(X, x), Terms.not(right))), text);
                script.append("check (%s) == %d for x in [%d]\n".formatted(text, sample.value, x));
            }
        }
        assertTrue(Run.code(script.toString()).ok().contains("250 passed"));
    }

    private static Sample sample(Random random, long x, int depth) {
        long c = (1L + random.nextInt(7)) * (random.nextBoolean() ? 1 : -1);
        if (depth == 0) {
            return random.nextInt(3) == 0 ? new Sample(Terms.of(c), c) : new Sample(X, x);
        }
        Sample a = sample(random, x, depth - 1);
        Sample b = sample(random, x, depth - 1);
        return switch (random.nextInt(9)) {
            case 0 -> new Sample(Terms.add(a.term, b.term), a.value + b.value);
            case 1 -> new Sample(Terms.subtract(a.term, b.term), a.value - b.value);
            case 2 -> new Sample(Terms.multiply(Terms.of(c), a.term), c * a.value);
            case 3 -> new Sample(Terms.floorDivide(a.term, Terms.of(c)), Math.floorDiv(a.value, c));
            case 4 -> new Sample(Algebra.mod(a.term, c), Math.floorMod(a.value, c));
            case 5 -> new Sample(Terms.apply(Op.MIN, a.term, b.term), Math.min(a.value, b.value));
            case 6 ->
                new Sample(
                        Terms.choose(Terms.less(a.term, Terms.of(c)), a.term, b.term), a.value < c ? a.value : b.value);
            case 7 ->
                new Sample(
                        new Term.Lookup(List.of(4L, 4L, 0L, 9L, 1L), Algebra.mod(a.term, 5)),
                        List.of(4, 4, 0, 9, 1).get(Math.floorMod(a.value, 5)));
            default ->
                new Sample(
                        Terms.apply(Op.XOR, Terms.apply(Op.MAX, a.term, Terms.ZERO), Algebra.mod(b.term, 6)),
                        Math.max(a.value, 0) ^ Math.floorMod(b.value, 6));
        };
    }
}
