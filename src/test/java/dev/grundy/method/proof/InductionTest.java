package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.z3.Z3Solver;
import dev.grundy.method.Aspect;
import dev.grundy.method.proof.guess.Residues;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The induction alone, with no small cases to shield it, against a brute force on random games. */
class InductionTest {
    private static final int HEAPS = 1200;
    private static final Term N = new Term.Variable(0);
    private static final Term.Variable K = new Term.Variable(1);

    /** From a heap above {@code above}, take from {@code least} to {@code most} in steps, and perhaps split off one chip. */
    private record Taking(int least, int most, int step, int above, boolean splits) {
        static Taking random(Random random, boolean maySplit) {
            int least = 1 + random.nextInt(4);
            int most = random.nextInt(4) == 0 ? Integer.MAX_VALUE : least + random.nextInt(4);
            return new Taking(
                    least, most, 1 + random.nextInt(3), random.nextInt(4), maySplit && random.nextInt(4) == 0);
        }

        Action action() {
            Term left = Terms.subtract(N, K);
            Action move = new Action.Move(splits ? List.of(List.of(left), List.of(Terms.ONE)) : List.of(List.of(left)));
            return Action.when(
                    Terms.less(Terms.of(Math.max(above, splits ? 1 : 0)), N),
                    new Action.Loop(
                            K,
                            Terms.of(least),
                            most == Integer.MAX_VALUE ? N : Terms.apply(Op.MIN, N, Terms.of(most)),
                            step,
                            move));
        }
    }

    @Test
    void provesOnlyWhatTheBruteForceFinds() {
        Random random = new Random(2);
        int proved = 0;
        int broken = 0;
        try (Smt smt = new Smt(new Z3Solver(), new Budget())) {
            for (int trial = 0; trial < 40; trial++) {
                boolean misere = random.nextInt(3) == 0;
                Aspect kind = random.nextInt(3) == 0 ? Aspect.OUTCOMES : Aspect.VALUES;
                List<Taking> rules =
                        new ArrayList<>(List.of(Taking.random(random, !misere), Taking.random(random, false)));
                Residues shape = Residues.fit(bruteForce(rules, misere, kind).subList(0, 128));
                if (shape == null) {
                    continue;
                }
                // Half of the games get a rule that starts where the guess did not look.
                if (trial % 2 == 1) {
                    int amount = 1 + random.nextInt(12);
                    rules.add(new Taking(amount, amount, 1, 150 + random.nextInt(100), false));
                }
                Formula formula = shape.formula(kind);
                List<Long> truth = bruteForce(rules, misere, kind);
                int firstWrong = IntStream.range(0, truth.size())
                        .filter(n -> Evaluation.everywhere(BigInteger.valueOf(n))
                                        .of(formula.value())
                                        .longValue()
                                != truth.get(n))
                        .findFirst()
                        .orElse(-1);
                Induction.Conclusion conclusion = conclude(rules, misere, formula, smt);
                if (conclusion instanceof Induction.Holds) {
                    assertEquals(-1, firstWrong, rules::toString);
                    proved++;
                } else if (conclusion instanceof Induction.Breaks breaks) {
                    assertTrue(
                            firstWrong >= 0
                                    && firstWrong <= breaks.state().get(0).intValue(),
                            rules::toString);
                    broken++;
                }
            }
        }
        assertTrue(proved >= 10 && broken >= 5, proved + " proved, " + broken + " broken");
    }

    @Test
    void refusesEveryChangeOfOneValue() {
        List<Taking> rules = List.of(new Taking(1, 3, 1, 0, false));
        try (Smt smt = new Smt(new Z3Solver(), new Budget())) {
            for (long heap : new long[] {0, 2, 7, 1_000_000_007}) {
                for (long value = -1; value <= 4; value++) {
                    Term term = Terms.choose(Algebra.is(N, heap), Terms.of(value), Algebra.mod(N, 4));
                    Induction.Conclusion conclusion = conclude(rules, false, Formula.of(Aspect.VALUES, term, 1), smt);
                    assertEquals(value == heap % 4, conclusion instanceof Induction.Holds, heap + " has " + value);
                }
            }
        }
    }

    private static Induction.Conclusion conclude(List<Taking> rules, boolean misere, Formula formula, Smt smt) {
        Action moves = new Action.Sequence(rules.stream().map(Taking::action).toList());
        try {
            return new Induction(
                            FlatGame.of(new IntegerRules(1, Terms.TRUE, moves)),
                            misere ? Convention.MISERE : Convention.NORMAL,
                            formula,
                            smt,
                            new Budget())
                    .run(new Notation(List.of("n")));
        } catch (GaveUp undecided) {
            return null;
        }
    }

    private static List<Long> bruteForce(List<Taking> rules, boolean misere, Aspect kind) {
        int[] values = new int[HEAPS];
        for (int n = 0; n < values.length; n++) {
            BitSet seen = new BitSet();
            for (Taking rule : rules) {
                boolean applies = n > Math.max(rule.above, rule.splits ? 1 : 0);
                for (int k = rule.least; applies && k <= Math.min(n, rule.most); k += rule.step) {
                    seen.set(values[n - k] ^ (rule.splits ? values[1] : 0));
                }
            }
            values[n] = misere && seen.isEmpty() ? 1 : seen.nextClearBit(0);
        }
        return Arrays.stream(values)
                .mapToObj(v -> (long) (kind == Aspect.VALUES ? v : Math.min(v, 1)))
                .toList();
    }
}
