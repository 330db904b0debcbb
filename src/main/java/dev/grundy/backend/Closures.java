package dev.grundy.backend;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.LongFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Turns terms and actions into closures. Each variable is a cell that they share, so they serve one state at a time. */
final class Closures {
    /** The current state: its coordinates, or the items of its list. */
    long[] state = new long[0];

    int length;

    private final RulesCode owner;
    private final Map<Term.Variable, long[]> cells = new HashMap<>();
    /** Whether a fold has the one item that it needs, so that its action ends. */
    private boolean isLeaving;

    Closures(RulesCode owner) {
        this.owner = owner;
    }

    LongSupplier[] terms(List<Term> terms) {
        return terms.stream().map(this::term).toArray(LongSupplier[]::new);
    }

    LongSupplier term(Term term) {
        if (term instanceof Term.Constant constant) {
            if (constant.value().bitLength() >= Long.SIZE) {
                throw GaveUp.failed();
            }
            long value = constant.value().longValue();
            return () -> value;
        } else if (term instanceof Term.Variable variable) {
            long[] cell = cells.get(variable);
            return cell != null ? () -> cell[0] : () -> state[variable.index()];
        } else if (term instanceof Term.Lookup lookup) {
            LongSupplier index = term(lookup.index());
            return () -> lookup.table()
                    .get(LongMath.index(index.getAsLong(), lookup.table().size()));
        } else if (term instanceof Term.External external) {
            LongSupplier[] given = Arrays.copyOf(terms(external.arguments()), LongFunction.MOST_ARGUMENTS);
            Arrays.fill(given, external.arguments().size(), given.length, (LongSupplier) () -> 0);
            return () -> external.function()
                    .apply(given[0].getAsLong(), given[1].getAsLong(), given[2].getAsLong(), given[3].getAsLong());
        }
        return term instanceof Term.Fold fold ? fold(fold) : apply(((Term.Apply) term).op(), terms(term.children()));
    }

    private LongSupplier apply(Op op, LongSupplier... operands) {
        LongSupplier a = operands.length == 0 ? () -> 0 : operands[0];
        LongSupplier b = operands.length < 2 ? a : operands[1];
        return switch (op) {
            case ADD -> () -> Math.addExact(a.getAsLong(), b.getAsLong());
            case SUBTRACT -> () -> Math.subtractExact(a.getAsLong(), b.getAsLong());
            case MULTIPLY -> () -> Math.multiplyExact(a.getAsLong(), b.getAsLong());
            case FLOOR_DIVIDE -> () -> LongMath.floorDivide(a.getAsLong(), b.getAsLong());
            case MOD -> () -> LongMath.mod(a.getAsLong(), b.getAsLong());
            case EXACT_DIVIDE -> () -> LongMath.exactDivide(a.getAsLong(), b.getAsLong());
            case MIN -> () -> Math.min(a.getAsLong(), b.getAsLong());
            case MAX -> () -> Math.max(a.getAsLong(), b.getAsLong());
            case POWER -> () -> LongMath.power(a.getAsLong(), b.getAsLong());
            case XOR -> () -> LongMath.xor(a.getAsLong(), b.getAsLong());
            case BIT_AND -> () -> a.getAsLong() & b.getAsLong();
            case BIT_OR -> () -> a.getAsLong() | b.getAsLong();
            case GCD -> () -> LongMath.gcd(a.getAsLong(), b.getAsLong());
            case ISQRT -> () -> LongMath.isqrt(a.getAsLong());
            case POPCOUNT -> () -> LongMath.popcount(a.getAsLong());
            case BIT_LENGTH -> () -> LongMath.bitLength(a.getAsLong());
            case IS_PRIME -> () -> LongMath.isPrime(a.getAsLong());
            case EQUAL -> () -> a.getAsLong() == b.getAsLong() ? 1 : 0;
            case AT_MOST -> () -> a.getAsLong() <= b.getAsLong() ? 1 : 0;
            case NOT -> () -> a.getAsLong() == 0 ? 1 : 0;
            case AND -> () -> a.getAsLong() != 0 && b.getAsLong() != 0 ? 1 : 0;
            case OR -> () -> a.getAsLong() != 0 || b.getAsLong() != 0 ? 1 : 0;
            case IF -> () -> (a.getAsLong() != 0 ? b : operands[2]).getAsLong();
            case LENGTH -> () -> length;
            case ITEM -> () -> state[LongMath.index(a.getAsLong(), length)];
        };
    }

    private LongSupplier fold(Term.Fold fold) {
        // The result so far, and the next item.
        long[] pair = new long[2];
        boolean[] hasItem = new boolean[1];
        LongSupplier step = fold.op() == null ? null : apply(fold.op(), () -> pair[0], () -> pair[1]);
        Runnable items = action(fold.items(), leaf -> {
            LongSupplier item = term(((Action.Append) leaf).item());
            return () -> {
                pair[1] = item.getAsLong();
                pair[0] = hasItem[0] && step != null ? step.getAsLong() : pair[1];
                hasItem[0] = true;
                isLeaving = step == null;
            };
        });
        LongSupplier none = term(fold.none());
        return () -> {
            hasItem[0] = false;
            items.run();
            isLeaving = false;
            return hasItem[0] ? pair[0] : none.getAsLong();
        };
    }

    /** The loops and guards of an action, around what {@code leaf} makes of each move, in the order of the rules. */
    Runnable action(Action action, Function<Action, Runnable> leaf) {
        if (action instanceof Action.Sequence sequence) {
            Runnable[] each = sequence.actions().stream()
                    .map(inner -> action(inner, leaf))
                    .toArray(Runnable[]::new);
            return () -> {
                for (int i = 0; i < each.length && !isLeaving; i++) {
                    each[i].run();
                }
            };
        } else if (action instanceof Action.When when) {
            LongSupplier condition = term(when.condition());
            Runnable body = action(when.body(), leaf);
            return () -> {
                if (condition.getAsLong() != 0) {
                    body.run();
                }
            };
        } else if (action instanceof Action.Bind bind) {
            LongSupplier value = term(bind.value());
            long[] cell = newCell(bind.variable());
            Runnable body = action(bind.body(), leaf);
            return () -> {
                cell[0] = value.getAsLong();
                body.run();
            };
        } else if (action instanceof Action.Loop loop) {
            return loop(loop.variable(), loop.from(), loop.to(), loop.step(), () -> action(loop.body(), leaf));
        } else if (action instanceof Action.Fail) {
            return () -> {
                throw GaveUp.failed();
            };
        }
        return leaf.apply(action);
    }

    private Runnable loop(Term.Variable variable, Term from, Term to, long step, Supplier<Runnable> makeBody) {
        LongSupplier first = term(from);
        LongSupplier last = term(to);
        long[] cell = newCell(variable);
        Runnable body = makeBody.get();
        return () -> {
            long start = first.getAsLong();
            long end = last.getAsLong();
            owner.enterLoop(step > 0 ? start : end, step > 0 ? end : start);
            for (cell[0] = start; !isLeaving && (step > 0 ? cell[0] <= end : cell[0] >= end); cell[0] += step) {
                owner.budget.tick();
                body.run();
            }
        };
    }

    private long[] newCell(Term.Variable variable) {
        long[] cell = new long[1];
        cells.put(variable, cell);
        return cell;
    }
}
