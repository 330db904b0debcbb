package dev.grundy.method.heap;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Facts;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises rules that take amounts from a fixed set, such as {@code take k^2 for k in 1..isqrt(n)}. With several
 * coordinates, an amount has a number for each, which is negative where the move adds.
 *
 * <p>Let the state appear only in targets, less an amount, and in tests and loop ends that a larger state passes if a
 * smaller one does. Then a state can take all that a smaller one can. So if each amount can be taken from a state of
 * just that size, every state can take the amounts up to itself, and no others. Any other test of the state alone is
 * a guard, under which some amounts stand.
 */
public final class Subtraction {
    /** The most cases of a loop that are gone through for the whole set, which no question may need. */
    private static final double MOST_STEPS = 1 << 20;

    /**
     * Rules whose targets are the amounts that a state can take, each followed by the number of its guard. They fail
     * where the theorem does not hold, but leave it to their caller to see that the amounts make play end.
     *
     * @param guards conditions on the state that never fail, of which the first is always true
     */
    public record Listing(IntegerRules rules, List<Term> guards) {}

    /**
     * The tests on the way to an action that mention the state.
     *
     * @param onAmounts those that mention more than the state
     * @param onState the others
     * @param allRise whether a larger state passes all of those if a smaller one does
     */
    private record Passed(Term onAmounts, Term onState, boolean allRise) {}

    private final IntegerRules rules;
    private final List<Term> state;
    private final Facts natural;
    private final Bounds bounds = new Bounds();
    private final Cancellation cancellation = new Cancellation(this::mentionsState);
    /** What the variables stand for that depend on the state. */
    private final Map<Term.Variable, Term> named = new HashMap<>();

    private final List<Term> guards = new ArrayList<>(List.of(Terms.TRUE));
    private final boolean forAnyHeap;
    private boolean fits = true;
    private boolean allRise = true;
    /** At most how often the action that is being rewritten is run. */
    private double steps = 1;

    private Subtraction(IntegerRules rules, boolean forAnyHeap) {
        this.rules = rules;
        this.state = Terms.variables(0, rules.coordinates());
        this.natural = Facts.ofState(rules.coordinates());
        this.forAnyHeap = forAnyHeap;
        state.forEach(each -> bounds.set((Term.Variable) each, new Interval(0, Integer.MAX_VALUE)));
    }

    /** Null if the rules have not this shape. An amount may lead to a state that {@code where} refuses. */
    public static @Nullable Listing guardedAmounts(IntegerRules rules) {
        Subtraction subtraction = new Subtraction(rules, false);
        IntegerRules amounts = subtraction.rewrite();
        return amounts == null ? null : new Listing(amounts, subtraction.guards);
    }

    /** The rules of a {@link Listing}, for one heap and no {@code where}, if all amounts may have the first guard. */
    public static @Nullable IntegerRules amounts(IntegerRules rules) {
        return new Subtraction(rules, false).rewriteUnguarded();
    }

    /** As {@link #amounts}, but from any heap the rules give the whole set. Null unless they show that it is finite. */
    public static @Nullable IntegerRules allAmounts(IntegerRules rules) {
        return new Subtraction(rules, true).rewriteUnguarded();
    }

    private @Nullable IntegerRules rewriteUnguarded() {
        IntegerRules amounts = state.size() == 1 && rules.where().equals(Terms.TRUE) ? rewrite() : null;
        return allRise ? amounts : null;
    }

    private @Nullable IntegerRules rewrite() {
        fits = natural.keepSafe(rules.where());
        Action amounts = rewrite(rules.moves(), new Passed(Terms.TRUE, Terms.TRUE, true));
        return fits ? new IntegerRules(state.size(), Terms.TRUE, amounts) : null;
    }

    private Action rewrite(Action action, Passed passed) {
        if (!fits) {
            return action;
        } else if (action instanceof Action.When when) {
            return rewriteWhen(when, passed);
        } else if (action instanceof Action.Loop loop) {
            return rewriteLoop(loop, passed);
        } else if (action instanceof Action.Bind bind) {
            return rewriteBind(bind, passed);
        }
        return action instanceof Action.Move move ? amount(move, passed) : action.map(child -> rewrite(child, passed));
    }

    private Action rewriteWhen(Action.When when, Passed before) {
        List<Term> admission = when.body() instanceof Action.Move move
                        && move.parts().size() == 1
                ? Terms.conjuncts(expand(Terms.at(rules.where(), move.parts().get(0))))
                : List.of();
        Passed passed = before;
        Term kept = Terms.TRUE;
        for (Term test : Terms.conjuncts(expand(when.condition()))) {
            if (!mentionsState(test)) {
                kept = Terms.and(kept, test);
            } else if (!admission.contains(test)) {
                passed = passing(passed, test);
                fits &= !(forAnyHeap && test.canFail());
                kept = !forAnyHeap && isEasier(test, true) ? Terms.and(kept, test) : kept;
            }
        }
        return Action.when(kept, rewrite(when.body(), passed));
    }

    private Action rewriteBind(Action.Bind bind, Passed passed) {
        Term value = expand(bind.value());
        if (!mentionsState(value)) {
            bounds.set(bind.variable(), bounds.interval(value));
            return new Action.Bind(bind.variable(), value, rewrite(bind.body(), passed));
        }
        named.put(bind.variable(), value);
        Action body = rewrite(bind.body(), passed);
        named.remove(bind.variable());
        if (natural.keepSafe(value)) {
            return body;
        }
        fits &= rises(value) && !forAnyHeap;
        return new Action.Bind(bind.variable(), value, body);
    }

    /** The loop is made to count upwards, and to count what is taken if it counts what is left. */
    private Action rewriteLoop(Action.Loop loop, Passed passed) {
        Term.Variable k = loop.variable();
        Term from = expand(loop.step() > 0 ? loop.from() : loop.to());
        Term to = expand(loop.step() > 0 ? loop.to() : loop.from());
        if (loop.step() <= 1 && mentionsState(to) && countsWhatIsLeft(loop)) {
            named.put(k, Terms.subtract(to, k));
            to = distance(from, to);
            from = Terms.ZERO;
        } else {
            fits &= loop.step() >= -1 && !mentionsState(from);
        }
        long step = Math.abs(loop.step());
        Term end = forAnyHeap ? fixedBound(to) : to;
        double outer = steps;
        double length = (double) bounds.interval(end).high()
                - (double) bounds.interval(from).low();
        steps *= 1 + Math.max(0, length) / step;
        fits &= !(forAnyHeap && (mentionsState(end) || steps > MOST_STEPS));
        bounds.setBetween(k, from, end);
        Action body = rewrite(loop.body(), mentionsState(to) ? passing(passed, Terms.atMost(k, to)) : passed);
        steps = outer;
        named.remove(k);
        return new Action.Loop(k, from, end, step, body);
    }

    /** The distance from the greater of two starts is the lesser distance, which may be seen to rise with the state. */
    private Term distance(Term from, Term to) {
        return from.is(Op.MAX)
                ? from.children().stream()
                        .map(start -> distance(start, to))
                        .reduce((a, b) -> Terms.apply(Op.MIN, a, b))
                        .orElseThrow()
                : cancellation.in(Terms.subtract(to, from));
    }

    /** Whether a target rises with a loop's variable, other than by adding to its own coordinate. */
    private boolean countsWhatIsLeft(Action.Loop loop) {
        return loop.everyAction()
                .flatMap(action -> action instanceof Action.Move move ? move.parts().stream() : Stream.empty())
                .anyMatch(part -> IntStream.range(0, part.size()).anyMatch(i -> {
                    Linear target = Linear.of(part.get(i), loop.variable());
                    return target != null
                            && target.slope() > 0
                            && mentionsState(taken(state.get(i), expand(target.rest())));
                }));
    }

    /** A term that is free of the heap and is at least this one, if there is one; otherwise one that is not free. */
    private Term fixedBound(Term term) {
        return term.is(Op.MIN) && mentionsState(term) && !term.canFail()
                ? term.children().stream()
                        .map(this::fixedBound)
                        .filter(bound -> !mentionsState(bound))
                        .findFirst()
                        .orElse(term)
                : term;
    }

    private Term expand(Term term) {
        fits &= !(forAnyHeap && term.subterms().anyMatch(Term.Fold.class::isInstance));
        return cancellation.in(Terms.substitute(term, named));
    }

    private Passed passing(Passed passed, Term test) {
        boolean rises = isEasier(test, true);
        if (!state.containsAll(Terms.freeIn(List.of(test)))) {
            fits &= rises;
            return new Passed(Terms.and(passed.onAmounts, test), passed.onState, passed.allRise);
        }
        fits &= natural.and(passed.onState).keepSafe(test);
        allRise &= rises;
        return new Passed(passed.onAmounts, Terms.and(passed.onState, test), passed.allRise && rises);
    }

    private Action amount(Action.Move move, Passed passed) {
        if (move.parts().size() != 1) {
            fits = false;
            return move;
        }
        List<Term> amount = new ArrayList<>();
        state.forEach(own -> amount.add(taken(own, expand(move.parts().get(0).get(amount.size())))));
        fits &= amount.stream().noneMatch(this::mentionsState);
        List<Term> least = amount.stream()
                .map(taken -> bounds.isAtMost(Terms.ZERO, taken) ? taken : Terms.apply(Op.MAX, taken, Terms.ZERO))
                .toList();
        Term canTakeAll = Terms.at(passed.onAmounts, least);
        Term needsNoGuard = passed.allRise ? Terms.at(passed.onState, least) : Terms.FALSE;
        if (!guards.contains(passed.onState)) {
            guards.add(passed.onState);
        }
        amount.add(Terms.choose(needsNoGuard, Terms.ZERO, Terms.of(guards.indexOf(passed.onState))));
        return Action.all(Action.when(Terms.not(canTakeAll), new Action.Fail()), new Action.Move(List.of(amount)));
    }

    private Term taken(Term own, Term left) {
        List<Term> parts = left.children();
        return left.is(Op.IF)
                ? Terms.choose(parts.get(0), taken(own, parts.get(1)), taken(own, parts.get(2)))
                : cancellation.in(Terms.subtract(own, left));
    }

    private boolean mentionsState(Term term) {
        return term instanceof Term.Variable
                ? state.contains(term)
                : term.children().stream().anyMatch(this::mentionsState);
    }

    /** Whether a larger state gives a test some truth value if a smaller one does, and fails if that does. */
    private boolean isEasier(Term test, boolean truth) {
        List<Term> sides = test.children();
        if (test.is(Op.NOT)) {
            return isEasier(sides.get(0), !truth);
        } else if (test.is(Op.AT_MOST)) {
            return !mentionsState(sides.get(truth ? 0 : 1)) && rises(sides.get(truth ? 1 : 0));
        }
        return !mentionsState(test)
                || ((test.is(Op.AND) || test.is(Op.OR))
                        && !test.canFail()
                        && sides.stream().allMatch(side -> isEasier(side, truth)));
    }

    /** Whether a term never falls as the state grows, and fails for a small state only if it does for a large one. */
    private boolean rises(Term term) {
        if (!mentionsState(term) || term instanceof Term.Variable) {
            return true;
        }
        if (!(term instanceof Term.Apply apply)) {
            return false;
        }
        Term a = apply.operands().get(0);
        Term b = apply.operands().get(apply.operands().size() - 1);
        return switch (apply.op()) {
            case ADD, MIN, MAX -> rises(a) && rises(b);
            case SUBTRACT -> rises(a) && !mentionsState(b);
            case MULTIPLY -> (isFixedFrom(0, a) && rises(b)) || (isFixedFrom(0, b) && rises(a));
            case FLOOR_DIVIDE -> rises(a) && isFixedFrom(1, b);
            case ISQRT, BIT_LENGTH -> rises(a) && bounds.isAtMost(Terms.ZERO, a);
            case IF -> !mentionsState(a) && rises(apply.operands().get(1)) && rises(b);
            default -> false;
        };
    }

    /** Whether a term is free of the state, and at least some number. */
    private boolean isFixedFrom(int least, Term term) {
        return !mentionsState(term) && bounds.isAtMost(Terms.of(least), term);
    }
}
