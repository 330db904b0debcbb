package dev.grundy.method.sieve;

import dev.grundy.engine.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Covers a set of amounts with few cones. Each cone's steps are guessed, and then checked all through a box. */
final class ConeFinder {
    /** A shorter ray is as quick as its amounts are one by one. */
    private static final int SHORTEST_RAY = 8;

    /** The steps to so many later amounts are tried. */
    private static final int NEIGHBOURS = 64;

    /** After so many cones, the set is taken to have no pattern, and what is left of it stays as it is. */
    private static final int MOST_SOUGHT = 256;

    /** Lines that cross the rows at a wider slant than this would be too many. */
    private static final int STEEPEST = 64;

    private final Box box;
    private final long[] amounts;
    private final Budget budget;
    private final BitSet covered = new BitSet();
    private int latest;

    private ConeFinder(Box box, long[] amounts, Budget budget) {
        this.box = box;
        this.amounts = amounts;
        this.budget = budget;
    }

    /** Cones that hold just these amounts of a box, which are given by their numbers, ascending and distinct. */
    static List<Cone> cover(Box box, long[] amounts, Budget budget) {
        return new ConeFinder(box, amounts, budget).cover();
    }

    private List<Cone> cover() {
        List<Cone> cones = new ArrayList<>();
        for (int next = 0; next < amounts.length; next = covered.nextClearBit(next + 1)) {
            budget.tick();
            Cone cone = new Cone(box.stateOf(amounts[next]), List.of());
            if (cones.size() < MOST_SOUGHT) {
                for (int[] step : likelySteps(next)) {
                    cone = canAdd(cone, step) ? cone.with(step) : cone;
                }
                visit(cone.base(), cone.steps(), true);
            }
            cones.add(cone);
        }
        return cones;
    }

    /** Along each axis, to each of the next amounts, and away from the origin. */
    private List<int[]> likelySteps(int index) {
        List<int[]> steps = new ArrayList<>();
        for (int axis = box.last; axis >= 0; axis--) {
            steps.add(new int[box.last + 1]);
            steps.get(steps.size() - 1)[axis] = 1;
        }
        int[] base = box.stateOf(amounts[index]);
        for (int later = index + 1; later < Math.min(amounts.length, index + NEIGHBOURS); later++) {
            int[] step = box.stateOf(amounts[later]);
            Arrays.setAll(step, i -> step[i] - base[i]);
            steps.add(step);
        }
        steps.add(base);
        return steps;
    }

    private boolean canAdd(Cone cone, int[] step) {
        for (int i = 0; i <= box.last; i++) {
            if (step[i] < 0 || cone.base()[i] + (SHORTEST_RAY - 1L) * step[i] > box.corner[i]) {
                return false;
            }
        }
        return (Cone.staysInRow(step) || step[box.last] <= STEEPEST)
                && cone.steps().stream().noneMatch(other -> Cone.lead(other) == Cone.lead(step))
                && visit(Cone.sum(cone.base(), step), cone.with(step).steps(), false);
    }

    /** Whether all of a cone that is in the box is in the set. It may note those amounts as covered. */
    private boolean visit(int[] base, List<int[]> steps, boolean covers) {
        if (steps.isEmpty()) {
            budget.tick();
            long number = box.numberOf(base);
            boolean isNext = latest + 1 < amounts.length && amounts[latest + 1] == number;
            int index = isNext ? latest + 1 : Arrays.binarySearch(amounts, number);
            latest = Math.max(0, index);
            if (covers) {
                covered.set(index);
            }
            return index >= 0;
        }
        // The step along the row, if there is one, came first. It is taken innermost, to read the set in order.
        List<int[]> inner = steps.subList(0, steps.size() - 1);
        for (int[] amount = base; box.holds(amount); amount = Cone.sum(amount, steps.get(inner.size()))) {
            if (!visit(amount, inner, covers)) {
                return false;
            }
        }
        return true;
    }
}
