package dev.grundy.question;

import dev.grundy.engine.Budget;
import dev.grundy.method.OutcomeTable;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.States;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the P-positions of a region of one game from a table, without a visit to its other states. */
final class TabledRegion {
    private final List<Range> sides;
    private final OutcomeTable table;
    private final Budget budget;
    private final int[] state;
    private final List<Value> found = new ArrayList<>();

    /** The last range: its least item, its greatest, and the distance between two. */
    private final int low;

    private final int high;
    private final int step;

    private TabledRegion(List<Range> sides, OutcomeTable table, Budget budget) {
        this.sides = sides;
        this.table = table;
        this.budget = budget;
        this.state = new int[sides.size()];
        Range row = sides.get(state.length - 1).ascending();
        this.low = small(row.first());
        this.high = small(row.last());
        this.step = low == high ? 1 : small(row.step());
    }

    /** The P-positions, last range fastest; null if no table holds the region. */
    static @Nullable List<Value> pPositions(Part region, Convention convention, Questions questions) {
        List<Range> sides = new ArrayList<>();
        for (Value side : States.coordinates(region.state())) {
            Range range = side instanceof Whole n ? Range.of(n, n) : side instanceof Range r ? r : null;
            if (range == null || range.isEmpty() || range.ascending().first().signum() < 0) {
                return null;
            }
            sides.add(range);
        }
        int[] corner = States.point(
                States.of(sides.stream().map(side -> side.ascending().last()).toList()));
        OutcomeTable table = corner == null
                ? null
                : questions.outcomes(region.game(), corner, Axes.volume(sides).doubleValue(), convention);
        if (table == null) {
            return null;
        }
        TabledRegion reader = new TabledRegion(sides, table, questions.budget());
        reader.read(0);
        return reader.found;
    }

    private void read(int axis) {
        if (axis < state.length - 1) {
            for (Value coordinate : sides.get(axis)) {
                state[axis] = small(coordinate);
                read(axis + 1);
            }
            return;
        }
        int before = found.size();
        for (state[axis] = low; state[axis] <= high; state[axis]++) {
            budget.tick();
            state[axis] = table.nextP(state);
            if (state[axis] < 0 || state[axis] > high) {
                break;
            } else if ((state[axis] - low) % step == 0) {
                found.add(written());
                Limits.requireItems(found.size());
            }
        }
        if (sides.get(axis).step().signum() < 0) {
            Collections.reverse(found.subList(before, found.size()));
        }
    }

    private Value written() {
        Value[] coordinates = new Value[state.length];
        for (int i = 0; i < state.length; i++) {
            coordinates[i] = Int.of(state[i]);
        }
        return state.length == 1 ? coordinates[0] : Tuple.of(coordinates);
    }

    private static int small(Value n) {
        return (int) ((Int) n).value();
    }
}
