package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.engine.Budget;
import dev.grundy.method.TableReader;
import dev.grundy.method.heap.AmountLister;
import dev.grundy.method.heap.Subtraction;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The kinds of table that may suit some rules, the quickest first. Each is tried until it is found not to. */
final class Tables {
    /** The orders to try after the box: a weight, and the coordinate that it weighs. */
    private static final int[][] LEVELS = {{1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}};

    /** Rules often fail for a heap of 0 or 1 that no move leads to, as {@code divisors(n)} does. */
    private static final int MOST_LEFT_OUT = 2;

    private final IntegerRules all;
    private final Goal goal;
    private final BackEnd backEnd;
    private final Budget budget;
    private final Deque<Supplier<Table>> untried = new ArrayDeque<>();
    private @Nullable Table table;
    private long lookUps;

    /** The states that have a smaller coordinate are left out, and a move to one fails. */
    private int least;

    /** A table that has met a failing rule stays as it is: the failure may be in a state that no question reaches. */
    private boolean isFinal;

    Tables(IntegerRules rules, Goal goal, BackEnd backEnd, Budget budget) {
        this.all = rules;
        this.goal = goal;
        this.backEnd = backEnd;
        this.budget = budget;
        if (!rules.isList()) {
            plan(rules);
        }
    }

    private void plan(IntegerRules rules) {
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

    /** Starts again without the smallest states, if it is among those that the table has failed. */
    private boolean leavesOutMore(Table failed) {
        int[] small = new int[all.coordinates()];
        Arrays.fill(small, MOST_LEFT_OUT);
        if (least == MOST_LEFT_OUT || failed.known(small) >= 0) {
            return false;
        }
        least++;
        untried.clear();
        table = null;
        plan(new IntegerRules(
                small.length,
                Terms.and(areKept(Terms.variables(0, small.length)), all.where()),
                all.moves().mapMoves(move -> {
                    Term kept =
                            areKept(move.parts().stream().flatMap(List::stream).toList());
                    return Action.all(Action.when(Terms.not(kept), new Action.Fail()), move);
                })));
        return true;
    }

    private Term areKept(List<Term> coordinates) {
        return coordinates.stream().map(n -> Terms.atMost(Terms.of(least), n)).reduce(Terms.TRUE, Terms::and);
    }

    boolean leavesOut(int[] state) {
        for (int i = 0; least > 0 && i < state.length; i++) {
            if (state[i] < least) {
                return true;
            }
        }
        return false;
    }

    /** What reads the table, if that has a state. */
    @Nullable
    TableReader reader(int[] state) {
        Table holder = holding(state);
        if (holder == null) {
            return null;
        }
        return least == 0 ? holder.reader(state.length) : TableReader.of(state.length, this::known);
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
        return table == null || leavesOut(state) ? -1 : table.known(state);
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
        return !isFinal && table != null && !leavesOut(state) && table.hasRoomFor(state) ? table : null;
    }

    /** A table that holds a state; null if none can. */
    @Nullable
    Table fillTo(int[] state) {
        for (Table next = roomFor(state); next != null; next = roomFor(state)) {
            try {
                next.fillTo(state);
                return next;
            } catch (GaveUp | ArithmeticException failure) {
                if (next.isUnsuited(failure) && untried.size() > 1) {
                    untried.remove();
                    table = null;
                } else {
                    isFinal = next.isUnsuited(failure) || !leavesOutMore(next);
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
