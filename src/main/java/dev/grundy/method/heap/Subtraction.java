package dev.grundy.method.heap;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Recognises rules that take amounts from a fixed set, such as {@code take k^2 for k in 1..isqrt(n)}.
 *
 * <p>Let the heap appear only in targets, as n less an amount, and in tests and loop ends that a larger heap passes
 * if a smaller one does. Then a heap can take all that a smaller one can. So if each amount can be taken from a heap
 * of just that size, every heap can take the amounts up to itself, and no others.
 */
public final class Subtraction {
    private static final Term.Variable HEAP = new Term.Variable(0);

    /** The most cases of a loop that are gone through for the whole set, which no question may need. */
    private static final double MOST_STEPS = 1 << 20;

    private final Bounds bounds = new Bounds();
    /** The names for terms that mention the heap. */
    private final Map<Term.Variable, Term> named = new HashMap<>();

    private final boolean forAnyHeap;
    private boolean fits = true;
    /** At most how often the action that is being rewritten is run. */
    private double steps = 1;

    private Subtraction(boolean forAnyHeap) {
        this.forAnyHeap = forAnyHeap;
        bounds.set(HEAP, new Interval(0, Integer.MAX_VALUE));
    }

    /**
     * Rules whose targets are the amounts that a heap can take, and which fail if one of those cannot be taken from
     * a heap of its own size. Null if the rules have not this shape.
     */
    public static @Nullable IntegerRules amounts(IntegerRules rules) {
        return new Subtraction(false).rewrite(rules);
    }

    /** As {@link #amounts}, but from any heap the rules give the whole set. Null unless they show that it is finite. */
    public static @Nullable IntegerRules allAmounts(IntegerRules rules) {
        return new Subtraction(true).rewrite(rules);
    }

    private @Nullable IntegerRules rewrite(IntegerRules rules) {
        fits = rules.coordinates() == 1 && rules.where().equals(Terms.TRUE);
        Action amounts = rewrite(rules.moves(), Terms.TRUE);
        return fits ? rules.withMoves(amounts) : null;
    }

    /** Rewrites an action that is reached if the heap passes some tests. */
    private Action rewrite(Action action, Term passed) {
        if (!fits) {
            return action;
        } else if (action instanceof Action.When when) {
            Term condition = expand(when.condition());
            return Action.when(
                    forAnyHeap ? withoutHeap(condition) : condition,
                    rewrite(when.body(), withTests(passed, condition)));
        } else if (action instanceof Action.Loop loop) {
            return rewriteLoop(loop, passed);
        } else if (action instanceof Action.Bind bind) {
            return rewriteBind(bind, passed);
        }
        return action instanceof Action.Move move ? amount(move, passed) : action.map(child -> rewrite(child, passed));
    }

    private Action rewriteBind(Action.Bind bind, Term passed) {
        Term value = expand(bind.value());
        if (value.mentions(HEAP)) {
            named.put(bind.variable(), value);
            fits &= rises(value) && !(forAnyHeap && bind.value().canFail());
            if (forAnyHeap) {
                return rewrite(bind.body(), passed);
            }
        } else {
            bounds.set(bind.variable(), bounds.interval(bind.value()));
        }
        return bind.map(body -> rewrite(body, passed));
    }

    private Action rewriteLoop(Action.Loop loop, Term passed) {
        Term from = expand(loop.from());
        Term to = expand(loop.to());
        Term end = forAnyHeap ? fixedBound(to) : to;
        double outer = steps;
        steps *= 1
                + Math.max(
                                0,
                                (double) bounds.interval(end).high()
                                        - (double) bounds.interval(from).low())
                        / loop.step();
        fits &= loop.step() > 0 && !from.mentions(HEAP) && !(forAnyHeap && (end.mentions(HEAP) || steps > MOST_STEPS));
        bounds.setBetween(loop.variable(), from, end);
        Action body = rewrite(loop.body(), withTests(passed, Terms.atMost(loop.variable(), to)));
        steps = outer;
        return new Action.Loop(loop.variable(), from, end, loop.step(), body);
    }

    private Term withoutHeap(Term condition) {
        Term rest = Terms.TRUE;
        for (Term test : Terms.conjuncts(condition)) {
            fits &= !(test.mentions(HEAP) && test.canFail());
            rest = test.mentions(HEAP) ? rest : Terms.and(rest, test);
        }
        return rest;
    }

    /** A term that is free of the heap and is at least this one, if there is one; otherwise one that is not free. */
    private static Term fixedBound(Term term) {
        return term.is(Op.MIN) && term.mentions(HEAP) && !term.canFail()
                ? term.children().stream()
                        .map(Subtraction::fixedBound)
                        .filter(bound -> !bound.mentions(HEAP))
                        .findFirst()
                        .orElse(term)
                : term;
    }

    private Term expand(Term term) {
        fits &= !(forAnyHeap && term.subterms().anyMatch(Term.Total.class::isInstance));
        return Terms.substitute(term, named);
    }

    private Term withTests(Term passed, Term condition) {
        Term tests = passed;
        for (Term test : Terms.conjuncts(condition)) {
            if (test.mentions(HEAP)) {
                boolean negated = test.is(Op.NOT);
                Term comparison = negated ? test.children().get(0) : test;
                fits &= comparison.is(Op.AT_MOST)
                        && !comparison.children().get(negated ? 1 : 0).mentions(HEAP)
                        && rises(comparison.children().get(negated ? 0 : 1));
                tests = Terms.and(tests, test);
            }
        }
        return tests;
    }

    private Action amount(Action.Move move, Term passed) {
        Linear target =
                move.parts().size() == 1 ? Linear.of(expand(move.parts().get(0).get(0)), HEAP) : null;
        if (target == null || target.slope() != 1) {
            fits = false;
            return move;
        }
        Term amount = Terms.subtract(Terms.ZERO, target.rest());
        Term canTakeAll = Terms.and(Terms.less(Terms.ZERO, amount), Terms.substitute(passed, Map.of(HEAP, amount)));
        return Action.all(
                Action.when(Terms.not(canTakeAll), new Action.Fail()), new Action.Move(List.of(List.of(amount))));
    }

    /** Whether a term never falls as the heap grows, and fails for a small heap only if it does for a large one. */
    private boolean rises(Term term) {
        if (!term.mentions(HEAP) || term.equals(HEAP)) {
            return true;
        }
        if (!(term instanceof Term.Apply apply)) {
            return false;
        }
        Term a = apply.operands().get(0);
        Term b = apply.operands().get(apply.operands().size() - 1);
        return switch (apply.op()) {
            case ADD, MIN, MAX -> rises(a) && rises(b);
            case SUBTRACT -> rises(a) && !b.mentions(HEAP);
            case MULTIPLY -> (isPositive(a) && rises(b)) || (isPositive(b) && rises(a));
            case FLOOR_DIVIDE -> rises(a) && isPositive(b);
            case ISQRT, BIT_LENGTH -> rises(a) && bounds.isAtMost(Terms.ZERO, a);
            default -> false;
        };
    }

    private static boolean isPositive(Term term) {
        return term instanceof Term.Constant constant && constant.value().signum() > 0;
    }
}
