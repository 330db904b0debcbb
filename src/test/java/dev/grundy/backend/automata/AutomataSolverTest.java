package dev.grundy.backend.automata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Stopped;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The automata against brute force, which is plain arithmetic on each pair of small integers. */
class AutomataSolverTest {
    private static final Term.Variable X = new Term.Variable(0);
    private static final Term.Variable Y = new Term.Variable(1);
    private static final Term.Variable K = new Term.Variable(2);

    private final AutomataSolver solver = new AutomataSolver(new Budget());

    static Stream<List<UnaryOperator<Term>>> theories() {
        return Stream.of(
                List.of(
                        t -> Terms.apply(Op.XOR, t, Y),
                        t -> Terms.apply(Op.BIT_AND, t, X),
                        t -> Terms.apply(Op.BIT_OR, t, Terms.subtract(Y, X)),
                        t -> mod(Terms.apply(Op.POPCOUNT, t), 3),
                        t -> mod(Terms.apply(Op.BIT_LENGTH, t), 2),
                        t -> power(2, Terms.apply(Op.BIT_LENGTH, t)),
                        t -> power(4, Terms.call(DigitFunction.VALUATION, t, Terms.of(4)))),
                List.of(
                        t -> power(3, Terms.call(DigitFunction.VALUATION, t, Terms.of(3))),
                        t -> Terms.add(power(3, mod(t, 3)), Terms.apply(Op.XOR, mod(t, 4), mod(Y, 3)))),
                List.of(
                        t -> Terms.call(Beatty.PHI, t),
                        t -> Terms.call(DigitFunction.LEAST_SUMMAND, t),
                        t -> Terms.call(DigitFunction.GREATEST_SUMMAND, t),
                        t -> mod(Terms.call(DigitFunction.SUMMANDS, t), 2),
                        t -> Terms.call(DigitFunction.FIB, mod(t, 5))),
                List.of(t -> Terms.call(Beatty.ofRoot(2), t)),
                List.of(t -> Terms.call(Beatty.ofRoot(3), t)));
    }

    @ParameterizedTest
    @MethodSource("theories")
    void randomConditionsHoldAtTheSamePoints(List<UnaryOperator<Term>> functions) {
        Random random = new Random(functions.size());
        for (int i = 0; i < 6 + 2 * functions.size(); i++) {
            Term left = functions.get(i % functions.size()).apply(linear(random));
            Term right = random.nextBoolean() ? linear(random) : Terms.of(random.nextInt(3));
            Term condition =
                    random.nextBoolean() ? Terms.atMost(left, right) : Terms.equal(mod(left, 2), mod(right, 2));
            Term defined = Terms.not(Failure.of(condition));
            for (int j = 0; j < 12; j++) {
                List<BigInteger> point = List.of(
                        BigInteger.valueOf(random.nextInt(90) - 25L), BigInteger.valueOf(random.nextInt(60) - 9L));
                Evaluation there = Evaluation.at(point);
                Term here = Terms.and(is(X, point.get(0)), is(Y, point.get(1)));
                assertEquals(
                        there.holds(defined), isPossible(Terms.and(here, defined)), () -> defined + " at " + point);
                if (there.holds(defined)) {
                    assertEquals(
                            there.holds(condition),
                            isPossible(Terms.and(here, condition)),
                            () -> condition + " at " + point);
                }
            }
        }
    }

    private static Term linear(Random random) {
        Term variable = random.nextBoolean() ? X : Y;
        return switch (random.nextInt(6)) {
            case 0 -> Terms.subtract(X, Y);
            case 1 -> Terms.add(variable, Terms.of(random.nextInt(60) - 30L));
            case 2 -> Terms.floorDivide(variable, Terms.of(random.nextBoolean() ? 2 : -2));
            case 3 -> Terms.apply(Op.MIN, X, Y);
            case 4 -> mod(variable, random.nextBoolean() ? 3 : -3);
            default -> variable;
        };
    }

    /** The rounding of each numeration, against exact square roots, far beyond any table. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 5, 2",
        "0, 1, 5, 1",
        "3, -1, 5, 2",
        "0, 1, 2, 1",
        "0, 1, 2, 2",
        "1, 1, 3, 1",
        "-1, 1, 13, 2",
        "1, 1, 21, 2"
    })
    void multiplesOfRootsAreRoundedDown(long a, long b, long d, long c) {
        Beatty beatty = new Beatty(a, b, d, c);
        Random random = new Random(d);
        for (int i = -12; i < 40; i++) {
            BigInteger n = i < 30 ? BigInteger.valueOf(i) : new BigInteger(80, random);
            assertEquals(
                    List.of(beatty.at(List.of(n))),
                    solver.find(Terms.and(is(X, n), Terms.equal(Y, Terms.call(beatty, X))), List.of(), List.of(Y)));
        }
    }

    /** Rayleigh's theorem: the multiples of phi and of its square, rounded down, hold each positive integer once. */
    @Test
    void complementarySequencesLeaveNoGap() {
        Term positive = Terms.less(Terms.ZERO, X);
        List<SmtSolver.Never> inNeither = Stream.of(Beatty.PHI, Beatty.PHI_SQUARED)
                .map(beatty -> new SmtSolver.Never(List.of(K), Terms.equal(X, Terms.call(beatty, K))))
                .toList();
        assertNull(solver.find(positive, inNeither, List.of(X)));
        assertEquals(List.of(BigInteger.TWO), solver.find(positive, inNeither.subList(0, 1), List.of(X)));
    }

    @Test
    void anExponentMayBeBoundedByANumber() {
        Term isPower = Terms.equal(X, power(2, K));
        Term bounded = new Term.Exists(K, Terms.and(Terms.inRun(K, Terms.ZERO, X, 1), isPower));
        Term oneBit = Terms.equal(Terms.apply(Op.POPCOUNT, X), Terms.ONE);
        assertFalse(isPossible(Terms.and(Terms.atMost(Terms.ZERO, X), Terms.not(Terms.equal(bounded, oneBit)))));
    }

    /** It has solutions, but none that is small, and no automaton holds them. */
    @Test
    void anEstimateIsNeverTakenForAnAnswer() {
        Term large = Terms.and(Terms.less(Terms.of(20), Y), Terms.equal(Terms.apply(Op.BIT_LENGTH, X), Y));
        assertThrows(GaveUp.class, () -> isPossible(Terms.and(large, Terms.equal(mod(Y, 2), Terms.ONE))));
    }

    @Test
    void aRecursiveFunctionIsTrustedOnlyWhereItReturns() {
        Definition twos = new Definition("twos", 1);
        Term half = Terms.call(twos, Terms.floorDivide(X, Terms.of(2)));
        twos.define(Terms.apply(Op.IF, mod(X, 2), Terms.ZERO, Terms.add(half, Terms.ONE)));
        Term call = Terms.call(twos, X);
        Term differs = Terms.not(Terms.equal(call, Terms.call(DigitFunction.VALUATION, X, Terms.of(2))));
        assertFalse(isPossible(Terms.and(Terms.less(Terms.ZERO, X), Terms.or(Failure.of(call), differs))));
        assertThrows(GaveUp.class, () -> isPossible(Terms.and(Terms.equal(X, Terms.ZERO), Failure.of(call))));
    }

    /** Its table shows only zeros. */
    @Test
    void aRecursiveFunctionThatChangesLateIsNotLearned() {
        Definition late = new Definition("late", 1);
        Term half = Terms.call(late, Terms.floorDivide(X, Terms.of(2)));
        Term step = Terms.add(half, Terms.equal(X, Terms.of(1_000_000)));
        late.define(Terms.apply(Op.IF, X, step, Terms.ZERO));
        assertThrows(GaveUp.class, () -> isPossible(Terms.less(Terms.ZERO, Terms.call(late, X))));
    }

    @Test
    void aLargeAutomatonIsGivenUp() {
        Term steep = Terms.equal(Terms.multiply(Terms.of(400_009), X), Terms.multiply(Terms.of(399_989), Y));
        assertTrue(assertThrows(GaveUp.class, () -> isPossible(steep)).reason().contains("limit"));
    }

    private boolean isPossible(Term condition) {
        return solver.find(condition, List.of(), List.of(X, Y)) != null;
    }

    private static Term is(Term term, BigInteger value) {
        return Terms.equal(term, new Term.Constant(value));
    }

    private static Term mod(Term term, long modulus) {
        return Terms.apply(Op.MOD, term, Terms.of(modulus));
    }

    private static Term power(long base, Term exponent) {
        return Terms.apply(Op.POWER, Terms.of(base), exponent);
    }

    @Test
    void anInterruptStopsAConstruction() {
        Budget budget = new Budget();
        budget.interrupt();
        assertThrows(Stopped.class, () -> new AutomataSolver(budget).find(Terms.less(X, Y), List.of(), List.of()));
    }
}
