package dev.grundy.method.heap;

import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Collects the like summands of each sum and comparison, so that {@code n - (n - k)} is seen to be free of n. */
final class Cancellation {
    private final Predicate<Term> goesRight;

    /** A comparison is written with the summands that pass a test on one side, and the others on the other. */
    Cancellation(Predicate<Term> goesRight) {
        this.goesRight = goesRight;
    }

    /** A term of the same value, which fails just where this one does. */
    Term in(Term written) {
        Term term = written.with(written.children().stream().map(this::in).toList());
        boolean compares = term.is(Op.AT_MOST) || term.is(Op.EQUAL);
        if (!compares && !term.is(Op.ADD) && !term.is(Op.SUBTRACT)) {
            return term;
        }
        List<Term> sides = term.children();
        LinearForm form = compares ? LinearForm.difference(sides.get(1), sides.get(0)) : LinearForm.of(term);
        Term collected = compares ? comparison(((Term.Apply) term).op(), form) : sum(form, 1, summand -> true);
        boolean losesFailure = sides.stream()
                .flatMap(Cancellation::leaves)
                .filter(Term::canFail)
                .anyMatch(leaf -> (compares ? collected.children() : List.of(collected))
                        .stream().flatMap(Cancellation::leaves).noneMatch(leaf::equals));
        return losesFailure ? term : collected;
    }

    /** What a term is made of by sums and products, all of which is evaluated. */
    private static Stream<Term> leaves(Term term) {
        return term.is(Op.ADD) || term.is(Op.SUBTRACT) || term.is(Op.MULTIPLY)
                ? term.children().stream().flatMap(Cancellation::leaves)
                : Stream.of(term);
    }

    /** That a form is at least 0, or is 0. */
    private Term comparison(Op op, LinearForm form) {
        boolean grows = form.weights().entrySet().stream()
                .anyMatch(
                        each -> goesRight.test(each.getKey()) && each.getValue().signum() > 0);
        Predicate<Term> right = grows ? goesRight : goesRight.negate();
        return Terms.apply(op, sum(form, -1, right.negate()), sum(form, 1, right));
    }

    /** Some summands of a form, times a sign, with those that are added first. */
    private static Term sum(LinearForm form, int sign, Predicate<Term> isTaken) {
        Term added = Terms.ZERO;
        Term taken = Terms.ZERO;
        for (Map.Entry<Term, BigInteger> each : form.weights().entrySet()) {
            if (isTaken.test(each.getKey())) {
                Term multiple = Terms.multiply(new Term.Constant(each.getValue().abs()), each.getKey());
                boolean adds = each.getValue().signum() == sign;
                added = adds ? Terms.add(added, multiple) : added;
                taken = adds ? taken : Terms.add(taken, multiple);
            }
        }
        return Terms.subtract(added, taken);
    }
}
