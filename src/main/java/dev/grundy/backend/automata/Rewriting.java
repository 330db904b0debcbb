package dev.grundy.backend.automata;

import static dev.grundy.model.rules.Terms.ONE;
import static dev.grundy.model.rules.Terms.ZERO;

import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Identities that say the language's functions in one numeration's primitives. They hold wherever a term does not fail. */
final class Rewriting {
    private static final int MOST_COUNTED = 4;
    private static final int MOST_SUMMANDS = 64;

    private final Numeration numeration;
    private final Recursions recursions;

    Rewriting(Numeration numeration, Recursions recursions) {
        this.numeration = numeration;
        this.recursions = recursions;
    }

    /** A simpler term with the same value; null if no identity applies at its top. */
    @Nullable
    Term of(Term term) {
        if (term instanceof Term.Apply apply) {
            return operation(apply.op(), apply.operands());
        } else if (term instanceof Term.Total total) {
            return unrolled(total);
        }
        return term instanceof Term.Call call ? call(call) : null;
    }

    private @Nullable Term operation(Op op, List<Term> operands) {
        if (operands.isEmpty()) {
            return null;
        }
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        boolean isBinary = numeration.equals(Numeration.BINARY);
        return switch (op) {
            case MIN -> Terms.choose(Terms.atMost(a, b), a, b);
            case MAX -> Terms.choose(Terms.atMost(b, a), a, b);
            case EXACT_DIVIDE -> Terms.apply(Op.FLOOR_DIVIDE, a, b);
            case BIT_LENGTH -> isBinary ? apply(Primitive.Kind.LENGTH, a) : null;
            case POPCOUNT -> isBinary ? apply(Primitive.Kind.DIGIT_SUM, a) : null;
            case POWER -> power(a, b);
            case ISQRT -> root(a);
            case EQUAL -> equality(a, b);
            case AT_MOST -> inequality(a, b);
            default -> null;
        };
    }

    private static @Nullable Term inequality(Term a, Term b) {
        if (a instanceof Term.Total total) {
            Term exceeds = atLeast(total, Terms.add(b, ONE));
            return exceeds == null ? null : Terms.not(exceeds);
        }
        return b instanceof Term.Total total
                ? atLeast(total, a)
                : a.equals(ZERO) && Square.of(b) != null ? Terms.TRUE : null;
    }

    private static @Nullable Term equality(Term a, Term b) {
        if (a.is(Op.XOR) && b.equals(ZERO)) {
            return Terms.equal(a.children().get(0), a.children().get(1));
        }
        return a instanceof Term.Total || b instanceof Term.Total
                ? Terms.and(Terms.atMost(a, b), Terms.atMost(b, a))
                : null;
    }

    private @Nullable Term power(Term base, Term exponent) {
        if (base.equals(Terms.of(-1))) {
            return Terms.choose(Terms.apply(Op.MOD, exponent, Terms.of(2)), base, ONE);
        }
        int m = logarithm(base);
        return m > 0
                ? apply(Primitive.Kind.PLACE, Terms.multiply(Terms.of(m), exponent))
                : exponent.equals(ONE) ? base : null;
    }

    private int logarithm(Term base) {
        return base instanceof Term.Constant constant ? numeration.logarithm(constant.value()) : 0;
    }

    private @Nullable Term root(Term radicand) {
        Square square = Square.of(radicand);
        return square == null ? null : beatty(square.root(), Terms.absolute(square.base()));
    }

    private @Nullable Term call(Term.Call call) {
        IntegerFunction function = call.function();
        List<Term> arguments = call.arguments();
        if (function instanceof Definition definition) {
            return recursions.meaning(definition, call);
        } else if (function instanceof Definition.Returns returns) {
            return recursions.meaning(returns.definition(), call);
        } else if (function instanceof Beatty beatty) {
            return beatty(beatty, arguments.get(0));
        }
        return function instanceof DigitFunction digits ? digits(digits, arguments) : null;
    }

    private @Nullable Term digits(DigitFunction function, List<Term> arguments) {
        Term n = arguments.get(0);
        Term last = arguments.get(arguments.size() - 1);
        if (function == DigitFunction.VALUATION ? logarithm(last) == 0 : !numeration.equals(Numeration.FIBONACCI)) {
            return null;
        }
        return switch (function) {
            case FIB ->
                Terms.choose(
                        Terms.atMost(n, ONE),
                        Terms.equal(n, ONE),
                        apply(Primitive.Kind.PLACE, Terms.subtract(n, Terms.of(2))));
            case VALUATION ->
                Terms.floorDivide(
                        highestIndex(apply(Primitive.Kind.LOWEST_PLACE, Terms.absolute(n))), Terms.of(logarithm(last)));
            case LEAST_SUMMAND -> apply(Primitive.Kind.LOWEST_PLACE, n);
            case GREATEST_SUMMAND -> apply(Primitive.Kind.PLACE, highestIndex(n));
            case SUMMANDS -> apply(Primitive.Kind.DIGIT_SUM, n);
        };
    }

    private Term highestIndex(Term n) {
        return Terms.subtract(apply(Primitive.Kind.LENGTH, n), ONE);
    }

    /** The place values grow by β = (a + t√d) / 2, so the number is (p + qβ) / r, and only qβn needs rounding. */
    private @Nullable Term beatty(Beatty number, Term n) {
        BigInteger t = BigInteger.valueOf(numeration.rootMultiple(number.d()));
        if (t.signum() == 0) {
            return null;
        }
        BigInteger b = BigInteger.valueOf(number.b());
        BigInteger p =
                t.multiply(BigInteger.valueOf(number.a())).subtract(b.multiply(BigInteger.valueOf(numeration.a())));
        BigInteger q = b.shiftLeft(1);
        BigInteger r = t.multiply(BigInteger.valueOf(number.c()));
        BigInteger common = p.gcd(q).gcd(r);
        Term m = Terms.multiply(new Term.Constant(q.divide(common)), n);
        Term floor = Terms.choose(
                Terms.less(ZERO, m),
                timesGrowth(m),
                Terms.choose(
                        Terms.equal(m, ZERO),
                        ZERO,
                        Terms.subtract(Terms.of(-1), timesGrowth(Terms.subtract(ZERO, m)))));
        return Terms.floorDivide(
                Terms.add(Terms.multiply(new Term.Constant(p.divide(common)), n), floor),
                new Term.Constant(r.divide(common)));
    }

    /**
     * The floor of βm, for a positive m. A shift multiplies by β, with an error that is a series in β's conjugate.
     * Greedy digits keep that error between 0 and 1 if b = -1, and between 1/β - 1 and 1/β if b = 1.
     */
    private Term timesGrowth(Term m) {
        return numeration.b() < 0
                ? Terms.subtract(apply(Primitive.Kind.SHIFT, m), ONE)
                : Terms.add(apply(Primitive.Kind.SHIFT, Terms.subtract(m, ONE)), Terms.of(numeration.a()));
    }

    /** That a count of a condition reaches a small number: so many rising numbers satisfy it. */
    private static @Nullable Term atLeast(Term.Total total, Term least) {
        Long count = least.small();
        if (count == null || count > MOST_COUNTED || !isTruth(total.body())) {
            return null;
        } else if (count <= 0) {
            return Terms.TRUE;
        }
        Term.Variable first = Terms.freshFor(List.of(total));
        Term.Total rest = new Term.Total(total.variable(), Terms.add(first, ONE), total.to(), total.body());
        Term found = Terms.and(Terms.inRun(first, total.from(), total.to(), 1), summand(total, first));
        return new Term.Exists(first, Terms.and(found, Objects.requireNonNull(atLeast(rest, Terms.of(count - 1)))));
    }

    private static boolean isTruth(Term term) {
        return term.is(Op.IF)
                ? term.children().stream().skip(1).allMatch(Rewriting::isTruth)
                : term.equals(ZERO) || term.equals(ONE) || term.isCondition();
    }

    private static @Nullable Term unrolled(Term.Total total) {
        Long from = total.from().small();
        Long to = total.to().small();
        return from == null || to == null || to - from >= MOST_SUMMANDS
                ? null
                : LongStream.rangeClosed(from, to)
                        .mapToObj(i -> summand(total, Terms.of(i)))
                        .reduce(ZERO, Terms::add);
    }

    private static Term summand(Term.Total total, Term at) {
        return Terms.substitute(total.body(), Map.of(total.variable(), at));
    }

    private Term apply(Primitive.Kind kind, Term argument) {
        return new Primitive(kind, numeration).of(argument);
    }
}
