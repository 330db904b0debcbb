package dev.grundy.jvm.z3;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Z3 may give up on products and quotients of variables, but whatever it answers, a brute force agrees. */
class ProductsTest {
    private static final int SIDE = 7;
    private static final Term.Variable M = new Term.Variable(0);
    private static final Term.Variable N = new Term.Variable(1);
    private static final Term.Variable K = new Term.Variable(2);

    private final Random random = new Random(5);

    @Test
    void onRandomSentences() {
        int solved = 0;
        int refuted = 0;
        try (SmtSolver.Connection z3 = new Z3Solver().open(new Budget())) {
            for (int trial = 0; trial < 30; trial++) {
                Term condition = Terms.and(Terms.and(inBox(M), inBox(N)), Terms.and(test(N), test(N)));
                Term never =
                        trial % 3 == 0 ? Terms.and(Terms.inRun(K, Terms.ZERO, Terms.of(2), 1), test(K)) : Terms.FALSE;
                List<BigInteger> found;
                try {
                    found = z3.find(
                            condition,
                            trial % 3 == 0 ? List.of(new SmtSolver.Never(List.of(K), never)) : List.of(),
                            List.of(M, N));
                } catch (GaveUp undecided) {
                    continue;
                }
                List<List<BigInteger>> solutions = IntStream.rangeClosed(-SIDE, SIDE)
                        .boxed()
                        .flatMap(m -> IntStream.rangeClosed(-SIDE, SIDE)
                                .mapToObj(n -> List.of(BigInteger.valueOf(m), BigInteger.valueOf(n))))
                        .filter(point -> Evaluation.at(point).holds(condition)
                                && IntStream.rangeClosed(0, 2)
                                        .noneMatch(k ->
                                                Evaluation.at(point).with(K, k).holds(never)))
                        .toList();
                if (found == null) {
                    assertEquals(List.of(), solutions, condition + " but never " + never);
                    refuted++;
                } else {
                    assertTrue(solutions.contains(found), condition + " but never " + never);
                    solved++;
                }
            }
        }
        assertTrue(solved >= 5 && refuted >= 5, solved + " solved, " + refuted + " refuted");
    }

    @Test
    void oneMoreThanAMultipleLeavesOne() {
        Term remainder = Terms.apply(Op.MOD, Terms.add(Terms.multiply(N, M), Terms.ONE), M);
        try (SmtSolver.Connection z3 = new Z3Solver().open(new Budget())) {
            Term wrong = Terms.not(Terms.equal(remainder, Terms.ONE));
            assertNull(z3.find(Terms.and(Terms.atMost(Terms.of(2), M), wrong), List.of(), List.of()));
            assertEquals(
                    List.of(BigInteger.ONE),
                    z3.find(Terms.and(Terms.atMost(Terms.ONE, M), wrong), List.of(), List.of(M)));
        }
    }

    private static Term inBox(Term variable) {
        return Terms.inRun(variable, Terms.of(-SIDE), Terms.of(SIDE), 1);
    }

    private Term test(Term variable) {
        Op op = List.of(Op.MULTIPLY, Op.MOD, Op.FLOOR_DIVIDE).get(random.nextInt(3));
        Term left = Terms.apply(op, Terms.add(variable, small()), Terms.add(M, small()));
        Term right = random.nextBoolean() ? Terms.multiply(Terms.of(3), small()) : Terms.add(N, small());
        return random.nextInt(4) > 0 ? Terms.equal(left, right) : Terms.less(left, right);
    }

    private Term small() {
        return Terms.of(random.nextInt(7) - 3L);
    }
}
