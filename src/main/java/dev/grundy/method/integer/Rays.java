package dev.grundy.method.integer;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Linear;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Gcd;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loops whose moves are runs along a line, and rewrites them as {@link Action.Ray}s. The
 * loop's guards may bound its variable, leave out single values of it, or pick residue classes.
 */
final class Rays {
    /** A loop that is never longer than this is quicker as it is. */
    private static final int SHORTEST = 12;

    private static final int LONGEST_STRIDE = 36;
    private static final int MOST_RAYS = 40;

    // Negative indices are free, and a ray's loop has no other inside it.
    private static final Term.Variable LOW = new Term.Variable(-1);
    private static final Term.Variable HIGH = new Term.Variable(-2);
    private static final Term.Variable LEAST = new Term.Variable(-3);
    private static final Term.Variable GREATEST = new Term.Variable(-4);
    private static final Term.Variable STEPS = new Term.Variable(-5);

    private final Term.Variable k;
    private final long step;
    private final List<Action> rays = new ArrayList<>();

    private Rays(Action.Loop loop) {
        k = loop.variable();
        step = Math.abs(loop.step());
    }

    static Action in(Action action) {
        Action rays = action instanceof Action.Loop loop && !isShort(loop) ? new Rays(loop).rewrite(loop) : null;
        return rays != null ? rays : action.map(Rays::in);
    }

    private static boolean isShort(Action.Loop loop) {
        Interval from = Interval.of(loop.from(), Map.of());
        Interval to = Interval.of(loop.to(), Map.of());
        double length = loop.step() > 0 ? (double) to.high() - from.low() : (double) from.high() - to.low();
        return length < SHORTEST * Math.abs(loop.step());
    }

    private @Nullable Action rewrite(Action.Loop loop) {
        if (!gather(loop.body(), List.of()) || rays.size() > MOST_RAYS) {
            return null;
        }
        Action all = new Action.Sequence(rays);
        if (loop.step() > 0) {
            return new Action.Bind(LOW, loop.from(), new Action.Bind(HIGH, loop.to(), all));
        }
        Term lastReached = Terms.add(loop.to(), Terms.apply(Op.MOD, Terms.subtract(HIGH, loop.to()), Terms.of(step)));
        return new Action.Bind(HIGH, loop.from(), new Action.Bind(LOW, lastReached, all));
    }

    /** Adds the rays of an action that stands under some guards; false if it is not made of rays. */
    private boolean gather(Action action, List<Term> guards) {
        if (action instanceof Action.Sequence sequence) {
            // A guard that may fail must be run even if nothing stands under it.
            return guards.stream().noneMatch(guard -> sequence.actions().isEmpty() && guard.canFail())
                    && sequence.actions().stream().allMatch(each -> gather(each, guards));
        }
        if (action instanceof Action.When when) {
            List<Term> all = new ArrayList<>(guards);
            all.addAll(Terms.conjuncts(when.condition()));
            return gather(when.body(), all);
        }
        for (int i = 0; i < guards.size() && rays.size() <= MOST_RAYS; i++) {
            List<Term> alternatives = alternatives(guards.get(i));
            if (alternatives != null) {
                List<Term> others = new ArrayList<>(guards);
                others.remove(i);
                return alternatives.stream().allMatch(each -> gather(new Action.When(each, action), others));
            }
        }
        return rays.size() <= MOST_RAYS && addRays(action, guards);
    }

    /** Simpler guards of which one holds exactly when this does; null if it needs no such cases. */
    private @Nullable List<Term> alternatives(Term guard) {
        if (period(guard) > 0 || guard.canFail()) {
            return null;
        }
        Term inner = guard.is(Op.NOT) ? guard.children().get(0) : guard;
        List<Term> sides = inner.children();
        if (inner.is(Op.EQUAL)) {
            Term below = Terms.less(sides.get(0), sides.get(1));
            Term above = Terms.less(sides.get(1), sides.get(0));
            return guard.is(Op.NOT) ? List.of(below, above) : List.of(Terms.and(Terms.not(below), Terms.not(above)));
        }
        return guard.is(Op.OR)
                ? sides
                : inner.is(Op.AND) ? sides.stream().map(Terms::not).toList() : null;
    }

    private boolean addRays(Action leaf, List<Term> guards) {
        Term outer = Terms.TRUE;
        Term periodic = Terms.TRUE;
        Term from = LOW;
        Term to = HIGH;
        long stride = step;
        for (Term guard : guards) {
            if (!guard.mentions(k)) {
                outer = Terms.and(outer, guard);
                continue;
            }
            Linear excess = excess(guard);
            long period = period(guard);
            if (guard.canFail() || (excess == null && period == 0)) {
                return false;
            } else if (excess == null) {
                periodic = Terms.and(periodic, guard);
                stride = Gcd.lcm(stride, period);
            } else if (excess.slope() == 0) {
                outer = Terms.and(outer, Terms.atMost(excess.rest(), Terms.ZERO));
            } else if (excess.slope() > 0) {
                Term limit = Terms.floorDivide(Terms.subtract(Terms.ZERO, excess.rest()), Terms.of(excess.slope()));
                to = Terms.apply(Op.MIN, to, limit);
            } else {
                from = Terms.apply(Op.MAX, from, Terms.ceilDivide(excess.rest(), Terms.of(-excess.slope())));
            }
        }
        Action ray = stride / step > LONGEST_STRIDE ? null : ray(leaf, stride);
        if (ray == null) {
            return false;
        }
        for (long offset = 0; offset < stride; offset += step) {
            Term shift = Terms.subtract(Terms.add(LOW, Terms.of(offset)), LEAST);
            Term first = stride == 1 ? LEAST : Terms.add(LEAST, Terms.apply(Op.MOD, shift, Terms.of(stride)));
            Action run = new Action.Bind(k, first, Action.when(Terms.and(Terms.atMost(k, GREATEST), periodic), ray));
            rays.add(Action.when(outer, new Action.Bind(LEAST, from, new Action.Bind(GREATEST, to, run))));
        }
        return true;
    }

    /** The leaf for k and each later value in its class; null unless its target only rises, or only falls, along a line. */
    private @Nullable Action ray(Action leaf, long stride) {
        if (!(leaf instanceof Action.Move move) || move.parts().size() != 1) {
            return leaf instanceof Action.Fail ? leaf : null;
        }
        List<Long> direction = new ArrayList<>();
        for (Term coordinate : move.parts().get(0)) {
            Linear linear = Linear.of(coordinate, k);
            if (linear == null) {
                return null;
            }
            direction.add(linear.slope() * stride);
        }
        boolean rises = direction.stream().anyMatch(d -> d > 0);
        if (rises == direction.stream().anyMatch(d -> d < 0)) {
            return null;
        }
        Term lowest = rises ? k : Terms.add(k, Terms.multiply(Terms.of(stride), STEPS));
        Action ray = new Action.Ray(
                Terms.substitute(move.parts().get(0), Map.of(k, lowest)),
                direction.stream().map(Math::abs).toList(),
                Terms.add(STEPS, Terms.ONE));
        return new Action.Bind(STEPS, Terms.floorDivide(Terms.subtract(GREATEST, k), Terms.of(stride)), ray);
    }

    /** What must be at most 0 for a linear inequality to hold; null for any other guard. */
    private @Nullable Linear excess(Term guard) {
        boolean negated = guard.is(Op.NOT);
        Term inner = negated ? guard.children().get(0) : guard;
        if (!inner.is(Op.AT_MOST)) {
            return null;
        }
        Term a = inner.children().get(0);
        Term b = inner.children().get(1);
        return Linear.of(negated ? Terms.add(Terms.subtract(b, a), Terms.ONE) : Terms.subtract(a, b), k);
    }

    /** A period of a term as k grows; 0 if none is known. */
    private long period(Term term) {
        if (!term.mentions(k)) {
            return 1;
        }
        if (!(term instanceof Term.Apply)) {
            return 0;
        }
        if (term.is(Op.MOD) && Linear.of(term.children().get(0), k) != null) {
            Long modulus = term.children().get(1).small();
            return modulus == null || Math.abs(modulus) > LONGEST_STRIDE ? 0 : Math.abs(modulus);
        }
        long period = term.children().stream().mapToLong(this::period).reduce(1, Gcd::lcm);
        return period > LONGEST_STRIDE ? 0 : period;
    }
}
