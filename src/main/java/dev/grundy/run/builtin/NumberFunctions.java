package dev.grundy.run.builtin;

import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Gcd;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.run.lower.CallLowering;
import dev.grundy.run.lower.Lowering;
import dev.grundy.run.lower.Operand;
import dev.grundy.run.lower.Operands;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;

/** Built-ins on numbers. */
final class NumberFunctions {
    private NumberFunctions() {}

    static List<Builtin> all() {
        return List.of(
                new Builtin(
                                "abs(x)",
                                "The size of a number.",
                                "abs(-7/2) == 7/2",
                                a -> Arithmetic.compare(a.number(0), Int.ZERO) < 0
                                        ? Arithmetic.negate(a.number(0))
                                        : a.get(0))
                        .lowered(NumberFunctions::abs),
                new Builtin("floor(x)", "Rounded down.", "floor(-7/2) == -4", a -> Arithmetic.floor(a.number(0)))
                        .lowered(call -> new Operand.Ratio(Operands.floor(call.ratio(0)))),
                new Builtin("ceil(x)", "Rounded up.", "ceil(7/2) == 4", a -> Arithmetic.ceil(a.number(0)))
                        .lowered(call -> new Operand.Ratio(Operands.ceil(call.ratio(0)))),
                new Builtin(
                                "gcd(a, b, ...)",
                                "The greatest common divisor of the arguments, or of one collection's items.",
                                "gcd(12, 18) == 6",
                                a -> fold(a, BigInteger.ZERO, Gcd::of))
                        .lowered(call -> call.fold(Op.GCD)),
                new Builtin(
                        "lcm(a, b, ...)",
                        "The least common multiple of the arguments, or of one collection's items.",
                        "lcm(1..4) == 12",
                        a -> fold(a, BigInteger.ONE, Gcd::lcm)),
                new Builtin(
                                "isqrt(n)",
                                "The square root, rounded down.",
                                "isqrt(24) == 4",
                                a -> Whole.of(NumberTheory.isqrt(a.natural(0))))
                        .lowered(Lowering.number(n -> Terms.apply(Op.ISQRT, n))),
                new Builtin("even(n)", "Whether 2 divides it.", "even(0)", a -> Bool.of(!isOdd(a)))
                        .lowered(hasParity(0)),
                new Builtin("odd(n)", "Whether 2 does not divide it.", "odd(-3)", a -> Bool.of(isOdd(a)))
                        .lowered(hasParity(1)),
                new Builtin(
                                "is_prime(n)",
                                "Whether it is prime.",
                                "is_prime(97)",
                                a -> Bool.of(Primes.isPrime(a.whole(0), a.budget())))
                        .lowered(Lowering.truth(n -> Terms.apply(Op.IS_PRIME, n))),
                new Builtin(
                                "is_square(n)",
                                "Whether it is the square of an integer.",
                                "is_square(49)",
                                a -> Bool.of(a.whole(0).signum() >= 0
                                        && NumberTheory.isqrt(a.whole(0)).pow(2).equals(a.whole(0))))
                        .lowered(Lowering.truth(NumberFunctions::isSquare)),
                new Builtin(
                                "divisors(n)",
                                "The positive divisors, as an ascending list.",
                                "divisors(12) == [1, 2, 3, 4, 6, 12]",
                                a -> list(Primes.divisors(positive(a), a.budget())))
                        .lowered(CallLowering::divisors),
                new Builtin(
                        "prime_factors(n)",
                        "The prime factors with repeats, as an ascending list.",
                        "prime_factors(12) == [2, 2, 3]",
                        a -> list(Primes.factors(positive(a), a.budget()))),
                new Builtin(
                                "fib(n)",
                                "The Fibonacci number, from `fib(0) = 0`.",
                                "fib(10) == 55",
                                a -> Whole.of(NumberTheory.fibonacci(a.natural(0))))
                        .lowered(call -> call.call(DigitFunction.FIB, call.whole(0))),
                new Builtin(
                        "binomial(n, k)",
                        "The number of ways to choose `k` things from `n`.",
                        "binomial(6, 2) == 15",
                        a -> Whole.of(NumberTheory.binomial(a.natural(0), a.whole(1), a.budget()))),
                new Builtin(
                        "pow_mod(a, b, m)",
                        "`a^b mod m`, without making `a^b`.",
                        "pow_mod(2, 10^18, 7) == 2",
                        a -> Arithmetic.mod(
                                Whole.of(NumberTheory.powMod(a.whole(0), a.natural(1), a.whole(2), a.budget())),
                                a.number(2))),
                new Builtin(
                                "popcount(n)",
                                "The number of ones in binary.",
                                "popcount(13) == 3",
                                a -> Int.of(a.natural(0).bitCount()))
                        .lowered(Lowering.number(n -> Terms.apply(Op.POPCOUNT, n))),
                new Builtin(
                                "bit_length(n)",
                                "The number of binary digits.",
                                "bit_length(13) == 4",
                                a -> Int.of(a.natural(0).bitLength()))
                        .lowered(Lowering.number(n -> Terms.apply(Op.BIT_LENGTH, n))),
                new Builtin(
                                "bit_and(a, b)",
                                "The binary digits that both have.",
                                "bit_and(12, 10) == 8",
                                a -> Whole.of(a.whole(0).and(a.whole(1))))
                        .lowered(call -> call.fold(Op.BIT_AND)),
                new Builtin(
                                "bit_or(a, b)",
                                "The binary digits that either has.",
                                "bit_or(12, 10) == 14",
                                a -> Whole.of(a.whole(0).or(a.whole(1))))
                        .lowered(call -> call.fold(Op.BIT_OR)),
                new Builtin(
                        "binary(n)",
                        "The binary digits, as a string.",
                        "binary(5) == \"101\"",
                        a -> new Str(a.natural(0).toString(2))),
                new Builtin(
                        "primes",
                        "The endless set of primes.",
                        "moves(take primes at 6) == {1, 3, 4}",
                        a -> EndlessSet.of(new Primes(a.budget()))),
                new Builtin("infinity", "The largest number.", "10^100 < infinity", a -> Num.Infinity.INFINITY));
    }

    private static Operand abs(CallLowering call) {
        Operand.Ratio x = call.ratio(0);
        return new Operand.Ratio(Terms.apply(Op.MAX, x.top(), Terms.subtract(Terms.ZERO, x.top())), x.bottom());
    }

    private static Lowering hasParity(int parity) {
        return Lowering.truth(n -> Terms.equal(Terms.apply(Op.MOD, n, Terms.of(2)), Terms.of(parity)));
    }

    private static Term isSquare(Term n) {
        Term root = Terms.apply(Op.ISQRT, Terms.apply(Op.MAX, n, Terms.ZERO));
        return Terms.equal(Terms.multiply(root, root), n);
    }

    private static boolean isOdd(Arguments a) {
        return a.get(0) instanceof Int n ? (n.value() & 1) != 0 : a.whole(0).testBit(0);
    }

    private static BigInteger positive(Arguments a) {
        if (a.whole(0).signum() <= 0) {
            throw Expect.wrong(a.get(0), a.role(), "positive").help("leave that case out with `if n > 0`");
        }
        return a.whole(0);
    }

    private static Value fold(Arguments a, BigInteger start, BinaryOperator<BigInteger> step) {
        Whole result = Whole.of(start);
        for (Value item : a.spread()) {
            result = Whole.of(
                    step.apply(result.big(), Expect.whole(item, a.role()).big()));
        }
        return result;
    }

    private static Value list(List<BigInteger> numbers) {
        return ListValue.of(numbers.stream().map(Whole::of).toList());
    }
}
