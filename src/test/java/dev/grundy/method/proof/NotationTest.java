package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The spelling of any term means to the language what the term means. */
class NotationTest {
    private static final Term.Variable X = new Term.Variable(0);
    private static final Term.Variable K = new Term.Variable(1);

    private final Random random = new Random(3);
    private final Notation notation = new Notation(List.of("k"));

    @Test
    void randomTermsCanBePastedIntoACheck() {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            BigInteger x = BigInteger.valueOf(random.nextInt(21) - 10L);
            Term term = number(3, 1);
            script.append("check (%s) == (%s) for k in [%s]\n"
                    .formatted(notation.of(term), Evaluation.at(List.of(x)).of(term), x));
        }
        assertTrue(Run.code(script.toString()).ok().contains("400 passed"));
    }

    @Test
    void aSearchIsARangeOrAnEndlessSet() {
        Term natural = Terms.atMost(Terms.ZERO, K);
        Term isPower = Terms.equal(X, Terms.apply(Op.POWER, Terms.of(2), K));
        assertEquals("k in {2^j for j in 0..}", notation.condition(new Term.Exists(K, Terms.and(natural, isPower))));
        assertEquals(
                "all(k != 2^j for j in 0..k)",
                notation.condition(Terms.not(new Term.Exists(K, Algebra.all(natural, Terms.atMost(K, X), isPower)))));
    }

    private Term number(int depth, int variables) {
        if (depth == 0) {
            return random.nextInt(3) == 0
                    ? Terms.of(random.nextInt(9) - 4L)
                    : new Term.Variable(random.nextInt(variables));
        }
        Term a = number(depth - 1, variables);
        Term b = number(depth - 1, variables);
        return switch (random.nextInt(9)) {
            case 0, 1 -> Terms.apply(pick(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.MIN, Op.MAX, Op.GCD), a, b);
            case 2 -> Terms.apply(pick(Op.XOR, Op.BIT_AND, Op.BIT_OR), abs(a), abs(b));
            case 3 -> Terms.apply(pick(Op.MOD, Op.FLOOR_DIVIDE), a, Terms.add(abs(b), Terms.ONE));
            case 4 -> Terms.apply(pick(Op.ISQRT, Op.POPCOUNT, Op.BIT_LENGTH), abs(a));
            case 5 ->
                random.nextBoolean()
                        ? Terms.apply(Op.POWER, a, Algebra.mod(b, 3))
                        : Terms.call(DigitFunction.FIB, Algebra.mod(a, 9));
            case 6 -> total(number(depth - 1, variables + 1), variables);
            case 7 -> condition(depth - 1, variables);
            default -> Terms.choose(condition(depth - 1, variables), a, b);
        };
    }

    private Term condition(int depth, int variables) {
        Term a = number(depth, variables);
        Term test = switch (random.nextInt(depth == 0 ? 3 : 6)) {
            case 0 -> Terms.apply(pick(Op.EQUAL, Op.AT_MOST), a, number(depth, variables));
            case 1 -> Algebra.is(Algebra.mod(Terms.apply(Op.POPCOUNT, abs(a)), 2), random.nextInt(2));
            case 2 -> Terms.apply(Op.IS_PRIME, Algebra.mod(a, 30));
            case 3 ->
                Terms.apply(
                        pick(Op.EQUAL, Op.AT_MOST), total(condition(depth - 1, variables + 1), variables), Terms.ZERO);
            default ->
                Terms.apply(
                        pick(Op.AND, Op.OR, Op.EQUAL),
                        condition(depth - 1, variables),
                        condition(depth - 1, variables));
        };
        return random.nextBoolean() ? test : Terms.not(test);
    }

    private Term total(Term body, int variable) {
        Term filtered = random.nextBoolean() ? body : Terms.choose(condition(0, variable + 1), body, Terms.ZERO);
        return new Term.Total(new Term.Variable(variable), Terms.of(-1), number(0, variable), filtered);
    }

    private static Term abs(Term term) {
        return Terms.apply(Op.MAX, term, Terms.subtract(Terms.ZERO, term));
    }

    private Op pick(Op... ops) {
        return ops[random.nextInt(ops.length)];
    }
}
