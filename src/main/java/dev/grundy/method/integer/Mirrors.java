package dev.grundy.method.integer;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Halves the loops that make each split twice. If a loop's body does the same for a as for c - a, then of two such
 * values that are both in its range, the greater can be left out.
 */
final class Mirrors {
    private final Term.Variable a;
    private final Map<Term.Variable, Term> reflection;

    private Mirrors(Term.Variable a, Term c) {
        this.a = a;
        this.reflection = Map.of(a, Terms.subtract(c, a));
    }

    static Action in(Action action) {
        Action halved = action instanceof Action.Loop loop && loop.step() == 1 ? halve(loop) : null;
        return halved != null ? halved : action.map(Mirrors::in);
    }

    private static @Nullable Action halve(Action.Loop loop) {
        Term c = loop.from().canFail() || loop.to().canFail() ? null : centre(loop);
        if (c == null || !new Mirrors(loop.variable(), c).isSymmetric(loop.body())) {
            return null;
        }
        Term middle = Terms.floorDivide(c, Terms.of(2));
        // Beyond c - from, a value's mirror image is below the range.
        Term paired = Terms.apply(Op.MAX, middle, Terms.subtract(c, loop.from()));
        Term rest = Terms.apply(Op.MAX, loop.from(), Terms.add(paired, Terms.ONE));
        return Action.all(
                new Action.Loop(loop.variable(), loop.from(), Terms.apply(Op.MIN, loop.to(), middle), 1, loop.body()),
                new Action.Loop(loop.variable(), rest, loop.to(), 1, loop.body()));
    }

    /** The c for which the parts of a split, a + p and q - a in some coordinate, change places: q - p. */
    private static @Nullable Term centre(Action.Loop loop) {
        List<List<Term>> parts = loop.everyAction()
                .flatMap(action -> action instanceof Action.Move move ? Stream.of(move.parts()) : Stream.empty())
                .findFirst()
                .orElse(List.of());
        for (int i = 0; parts.size() == 2 && i < parts.get(0).size(); i++) {
            Linear one = Linear.of(parts.get(0).get(i), loop.variable());
            Linear other = Linear.of(parts.get(1).get(i), loop.variable());
            if (one != null && other != null && one.slope() * other.slope() == -1) {
                Term c = one.slope() > 0
                        ? Terms.subtract(other.rest(), one.rest())
                        : Terms.subtract(one.rest(), other.rest());
                return c.canFail() ? null : c;
            }
        }
        return null;
    }

    private boolean isSymmetric(Action action) {
        if (action instanceof Action.Move move) {
            List<List<Term>> parts = move.parts();
            return parts.size() == 2
                    && parts.stream().flatMap(List::stream).noneMatch(Term::canFail)
                    && areSame(Terms.substitute(parts.get(0), reflection), parts.get(1));
        } else if (action instanceof Action.When when) {
            Term test = when.condition();
            return (!test.mentions(a) || (!test.canFail() && isSame(Terms.substitute(test, reflection), test)))
                    && isSymmetric(when.body());
        }
        return (action instanceof Action.Sequence || action instanceof Action.Fail)
                && action.children().stream().allMatch(this::isSymmetric);
    }

    private static boolean areSame(List<Term> these, List<Term> those) {
        return IntStream.range(0, these.size()).allMatch(i -> isSame(these.get(i), those.get(i)));
    }

    /** Whether two terms that cannot fail are equal, by the laws of sums and the order of operands. */
    private static boolean isSame(Term x, Term y) {
        if (LinearForm.difference(x, y).isZero()) {
            return true;
        }
        if (!(x instanceof Term.Apply apply) || !y.is(apply.op())) {
            return false;
        }
        return switch (apply.op()) {
            case AT_MOST -> isSame(gap(x, 0), gap(y, 0));
            case EQUAL -> isSame(gap(x, 0), gap(y, 0)) || isSame(gap(x, 0), gap(y, 1));
            case AND, OR, MIN, MAX -> haveSameOperands(x, y);
            default -> areSame(x.children(), y.children());
        };
    }

    /** One side of a comparison, less the other. */
    private static Term gap(Term comparison, int side) {
        List<Term> sides = comparison.children();
        return Terms.subtract(sides.get(side), sides.get(1 - side));
    }

    private static boolean haveSameOperands(Term x, Term y) {
        List<Term> unmatched = new ArrayList<>(operands(y));
        for (Term operand : operands(x)) {
            Optional<Term> match =
                    unmatched.stream().filter(other -> isSame(operand, other)).findFirst();
            if (match.isEmpty()) {
                return false;
            }
            unmatched.remove(match.get());
        }
        return unmatched.isEmpty();
    }

    private static List<Term> operands(Term term) {
        return term.is(Op.AND) ? Terms.conjuncts(term) : term.children();
    }
}
