package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles ranges and progressions. */
final class Ranges {
    private Ranges() {}

    static Code interval(Expr.Interval interval, Evaluator evaluator) {
        Code from = evaluator.compile(interval.from());
        Code to = optional(interval.to(), Num.Infinity.INFINITY, evaluator);
        Code step = optional(interval.step(), Int.ONE, evaluator);
        return frame -> {
            Value first = from.run(frame);
            Value last = to.run(frame);
            Value stride = step.run(frame);
            try {
                return range(first, last, stride);
            } catch (Problem problem) {
                throw problem.at(interval.span());
            }
        };
    }

    static Code progression(Expr.Progression progression, Evaluator evaluator) {
        Code[] leading = evaluator.compileAll(progression.leading());
        Code last = optional(progression.last(), Num.Infinity.INFINITY, evaluator);
        return frame -> {
            Value[] terms = Evaluator.runAll(leading, frame);
            Value end = last.run(frame);
            try {
                Whole step = step(Arrays.stream(terms)
                        .map(term -> Expect.whole(term, "a term before dots"))
                        .toList());
                return rounded((Whole) terms[0], end, step);
            } catch (Problem problem) {
                throw problem.at(progression.span());
            }
        };
    }

    private static Code optional(@Nullable Expr expr, Value otherwise, Evaluator evaluator) {
        return expr == null ? frame -> otherwise : evaluator.compile(expr);
    }

    static Value range(Value from, Value to, Value step) {
        return rounded(Expect.number(from, "the start of a range"), to, Expect.whole(step, "a step"));
    }

    /** Fractional ends round inward. */
    private static Value rounded(Num from, Value to, Whole step) {
        Num end = Expect.number(to, "the end of a range");
        if (step.signum() == 0) {
            throw Problem.error("a step of 0 never gets anywhere").help("write `1..9 by 2`, or `9..1 by -1`");
        }
        if (end == Num.Infinity.INFINITY) {
            if (step.signum() < 0) {
                throw Problem.error("an endless set must not decrease").help("give it an end: `9..0 by -1`");
            }
            return EndlessSet.of(new EndlessSet.Progression(Arithmetic.ceil(from), step));
        }
        return step.signum() > 0
                ? new Range(Arithmetic.ceil(from), Arithmetic.floor(end), step)
                : new Range(Arithmetic.floor(from), Arithmetic.ceil(end), step);
    }

    private static Whole step(List<Whole> terms) {
        Whole step = terms.size() == 1 ? Int.ONE : Arithmetic.subtract(terms.get(1), terms.get(0));
        for (int i = 2; i < terms.size(); i++) {
            if (!Arithmetic.subtract(terms.get(i), terms.get(i - 1)).equals(step)) {
                throw Problem.error("dots continue only equal steps, and "
                                + terms.stream().map(Spelling::brief).collect(Collectors.joining(", ")) + " has none")
                        .help("write the rule for the terms, such as `" + guess(terms) + "`");
            }
        }
        return step;
    }

    /** A comprehension for the help: the one that fits the terms, if a common one does. */
    private static String guess(List<Whole> terms) {
        if (terms.get(0).signum() > 0
                && Arithmetic.divide(terms.get(1), terms.get(0)) instanceof Whole ratio
                && IntStream.range(1, terms.size())
                        .allMatch(i -> terms.get(i).equals(Arithmetic.multiply(terms.get(i - 1), ratio)))) {
            String factor = terms.get(0).equals(Int.ONE) ? "" : Spelling.brief(terms.get(0)) + " * ";
            return "{" + factor + Spelling.brief(ratio) + "^k for k in 0..}";
        }
        return terms.get(1).equals(Int.of(4)) ? "{k^2 for k in 1..}" : "{fib(k) for k in 2..}` or `primes";
    }
}
