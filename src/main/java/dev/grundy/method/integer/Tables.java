package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.engine.Budget;
import dev.grundy.method.heap.AmountLister;
import dev.grundy.method.heap.Subtraction;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The kinds of table that may suit some rules, the quickest first. Each is tried until it is found not to. */
final class Tables {
    /** The orders to try after the box: a weight, and the coordinate that it weighs. */
    private static final int[][] LEVELS = {{1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}};

    private final Deque<Supplier<Table>> untried = new ArrayDeque<>();
    private @Nullable Table table;
    private long lookUps;

    /** A table that has met a failing rule stays as it is: the failure may be in a state that no question reaches. */
    private boolean isFinal;

    Tables(IntegerRules rules, Goal goal, BackEnd backEnd, Budget budget) {
        if (rules.isList()) {
            return;
        }
        IntegerRules withRays = rules.withMoves(Rays.in(rules.moves()));
        boolean hasOnlyLoops =
                rules.moves().has(Action.Loop.class) && !withRays.moves().has(Action.Ray.class);
        IntegerRules amounts = hasOnlyLoops && !goal.isOutcome() ? Subtraction.amounts(rules) : null;
        if (amounts != null) {
            untried.add(() -> new SubtractionTable(new AmountLister(amounts, backEnd, budget), budget));
        }
        untried.add(() -> new BoxTable(withRays, goal, backEnd, budget));
        for (int i = 0; rules.coordinates() == 2 && i < LEVELS.length; i++) {
            int[] order = LEVELS[i];
            untried.add(() -> new LevelTable(rules, goal, order[0], order[1], backEnd, budget));
        }
    }

    /** How often a state has been looked up. */
    long lookUps() {
        return lookUps;
    }

    void countLookUps(long count) {
        lookUps += count;
    }

    /** The value of a legal state if a table has it already; otherwise -1. */
    int known(int[] state) {
        lookUps++;
        return table == null ? -1 : table.known(state);
    }

    /** The table that is being tried, if it can grow to hold a state. */
    @Nullable
    Table roomFor(int[] state) {
        if (table == null && !isFinal) {
            try {
                table = untried.isEmpty() ? null : untried.element().get();
            } catch (GaveUp cannotCompile) {
                isFinal = true;
            }
        }
        return !isFinal && table != null && table.hasRoomFor(state) ? table : null;
    }

    /** A table that holds a state; null if none can. */
    @Nullable
    Table fillTo(int[] state) {
        for (Table next = roomFor(state); next != null; next = roomFor(state)) {
            try {
                next.fillTo(state);
                return next;
            } catch (GaveUp | ArithmeticException failure) {
                isFinal = !next.isUnsuited(failure) || untried.size() == 1;
                if (!isFinal) {
                    untried.remove();
                    table = null;
                }
            }
        }
        return holding(state);
    }

    /** The table that holds a state already, if there is one. */
    @Nullable
    Table holding(int[] state) {
        return known(state) >= 0 ? table : null;
    }
}
