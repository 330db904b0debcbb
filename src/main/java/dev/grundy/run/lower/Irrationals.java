package dev.grundy.run.lower;

import dev.grundy.backend.LongMath;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Surd;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Lowers arithmetic with one square root. Rounding or comparing gives a {@link Beatty} sequence. */
final class Irrationals {
    private static final int MOST_BITS = 31;

    private final ExprLowering exprs;
    private final Span span;

    Irrationals(ExprLowering exprs, Span span) {
        this.exprs = exprs;
        this.span = span;
    }

    static boolean isOne(Operand operand) {
        return operand instanceof Operand.Irrational
                || (operand instanceof Operand.Known known && known.value() instanceof Surd);
    }

    /** Any number in the form of an irrational one. A rational one has the radicand 0. */
    private Operand.Irrational read(Operand number) {
        exprs.keep(number, span);
        if (number instanceof Operand.Known known && known.value() instanceof Surd surd) {
            Surd.Expanded x = surd.expanded();
            return new Operand.Irrational(new Term.Constant(x.a()), new Term.Constant(x.b()), small(x.d()), x.c());
        } else if (number instanceof Operand.Irrational irrational) {
            return irrational;
        }
        Operand.Ratio ratio = Operands.ratio(number, span);
        return new Operand.Irrational(ratio.top(), Terms.ZERO, 0, ratio.bottom());
    }

    Operand operate(Operator operator, Operand left, Operand right) {
        if (operator == Operator.DIVIDE
                && right instanceof Operand.Known known
                && known.value() instanceof Num divisor
                && !divisor.equals(Int.ZERO)
                && divisor != Num.Infinity.INFINITY) {
            return operate(Operator.TIMES, left, new Operand.Known(Arithmetic.divide(Int.ONE, divisor)));
        } else if (operator == Operator.FLOOR_DIVIDE) {
            return new Operand.Ratio(floor(operate(Operator.DIVIDE, left, right)));
        } else if (operator == Operator.POWER && right.equals(new Operand.Known(Int.of(2)))) {
            return operate(Operator.TIMES, left, left);
        }
        Operand.Irrational x = read(left);
        Operand.Irrational y = read(right);
        long d = radicand(x, y);
        Term p;
        Term q;
        if (operator == Operator.TIMES) {
            p = Terms.add(times(x.whole(), y.whole()), times(Terms.of(d), times(x.roots(), y.roots())));
            q = Terms.add(times(x.whole(), y.roots()), times(x.roots(), y.whole()));
        } else if (operator == Operator.PLUS || operator == Operator.MINUS) {
            Term first = new Term.Constant(y.bottom());
            Term second = new Term.Constant(
                    operator == Operator.PLUS ? x.bottom() : x.bottom().negate());
            p = Terms.add(times(first, x.whole()), times(second, y.whole()));
            q = Terms.add(times(first, x.roots()), times(second, y.roots()));
        } else {
            throw Operands.unfit(span);
        }
        return reduced(LinearForm.of(p), LinearForm.of(q), d, x.bottom().multiply(y.bottom()));
    }

    private long radicand(Operand.Irrational x, Operand.Irrational y) {
        if (x.radicand() != y.radicand() && x.radicand() != 0 && y.radicand() != 0) {
            throw Operands.unfit(span);
        }
        return Math.max(x.radicand(), y.radicand());
    }

    private static Term times(Term a, Term b) {
        return a.equals(Terms.ZERO) || b.equals(Terms.ZERO) ? Terms.ZERO : Terms.multiply(a, b);
    }

    private static Operand reduced(LinearForm whole, LinearForm roots, long radicand, BigInteger bottom) {
        BigInteger common = factor(whole).gcd(factor(roots)).gcd(bottom);
        return roots.isZero()
                ? new Operand.Ratio(divided(whole, common), bottom.divide(common))
                : new Operand.Irrational(
                        divided(whole, common), divided(roots, common), radicand, bottom.divide(common));
    }

    /** The greatest common divisor of a sum's weights. */
    private static BigInteger factor(LinearForm sum) {
        return sum.weights().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    private static Term divided(LinearForm sum, BigInteger factor) {
        Term result = Terms.ZERO;
        for (Map.Entry<Term, BigInteger> each : sum.weights().entrySet()) {
            result = Terms.add(
                    result, Terms.multiply(new Term.Constant(each.getValue().divide(factor)), each.getKey()));
        }
        return result;
    }

    /** The ceiling is one above the floor, unless the number is whole. */
    Term round(Operand number, boolean up) {
        Operand.Irrational x = read(number);
        if (number instanceof Operand.Known known) {
            Num value = (Num) known.value();
            return new Term.Constant((up ? Arithmetic.ceil(value) : Arithmetic.floor(value)).big());
        }
        Term ofRational = Operands.ceil(new Operand.Ratio(x.whole(), x.bottom()));
        return up
                ? Terms.apply(Op.IF, Terms.equal(x.roots(), Terms.ZERO), ofRational, Terms.add(floor(x), Terms.ONE))
                : floor(x);
    }

    /** The number is split into n times a constant, which takes all that it can, and a rational rest. */
    private Term floor(Operand number) {
        if (!isOne(number)) {
            return Operands.floor(Operands.ratio(number, span));
        }
        Operand.Irrational x = read(number);
        LinearForm roots = LinearForm.of(x.roots());
        BigInteger b = factor(roots);
        Term n = divided(roots, b);
        Map.Entry<Term, BigInteger> leading =
                roots.weights().entrySet().iterator().next();
        BigInteger a = LinearForm.of(x.whole())
                .weights()
                .getOrDefault(leading.getKey(), BigInteger.ZERO)
                .divide(leading.getValue().divide(b));
        LinearForm rest = LinearForm.difference(x.whole(), Terms.multiply(new Term.Constant(a), n));
        if (factor(rest).mod(x.bottom()).signum() == 0) {
            Beatty multiples = new Beatty(small(a), small(b), x.radicand(), small(x.bottom()));
            return Terms.add(term(multiples, n), divided(rest, x.bottom()));
        }
        Term top = term(new Beatty(small(a), small(b), x.radicand(), 1), n);
        return Terms.floorDivide(Terms.add(top, divided(rest, BigInteger.ONE)), new Term.Constant(x.bottom()));
    }

    private Term term(Beatty sequence, Term index) {
        return exprs.isStated()
                ? Terms.call(sequence, index)
                : new Term.External((n, b, c, d) -> LongMath.beatty(sequence, n), Interval.LONG, List.of(index));
    }

    /** Either difference would do, so the one is rounded in which the root counts upwards. */
    Term atMost(Operand left, Operand right) {
        Operand excess = operate(Operator.MINUS, left, right);
        if (!(excess instanceof Operand.Irrational x)
                || LinearForm.of(x.roots()).weights().values().iterator().next().signum() < 0) {
            return Terms.atMost(Terms.ZERO, floor(operate(Operator.MINUS, right, left)));
        }
        return Terms.or(Terms.less(floor(excess), Terms.ZERO), isZero(x));
    }

    Term equal(Operand left, Operand right) {
        return isZero(read(operate(Operator.MINUS, left, right)));
    }

    private static Term isZero(Operand.Irrational x) {
        return Terms.and(Terms.equal(x.roots(), Terms.ZERO), Terms.equal(x.whole(), Terms.ZERO));
    }

    Operand abs(Operand number) {
        Operand zero = new Operand.Known(Int.ZERO);
        return choose(atMost(zero, number), number, operate(Operator.MINUS, zero, number));
    }

    /** One of two numbers, both of which are computed. */
    Operand choose(Term condition, Operand then, Operand otherwise) {
        Operand.Irrational x = read(then);
        Operand.Irrational y = read(otherwise);
        BinaryOperator<Term> either = (a, b) -> Terms.apply(
                Op.IF, condition, times(new Term.Constant(y.bottom()), a), times(new Term.Constant(x.bottom()), b));
        return new Operand.Irrational(
                either.apply(x.whole(), y.whole()),
                either.apply(x.roots(), y.roots()),
                radicand(x, y),
                x.bottom().multiply(y.bottom()));
    }

    private long small(BigInteger number) {
        if (number.bitLength() > MOST_BITS) {
            throw Operands.unfit(span);
        }
        return number.longValue();
    }
}
