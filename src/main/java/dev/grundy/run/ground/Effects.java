package dev.grundy.run.ground;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.board.Cube;
import dev.grundy.model.game.States;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the target of a move into plays. A play writes the same values wherever it is made, so where a target's cell
 * depends on other cells, the move is split on them.
 */
final class Effects {
    private static final int MOST_PLAYS = 1 << 18;

    /** A play before its guard is put in its final form. */
    record Draft(Truth guard, SortedMap<Integer, Integer> writes) {}

    /**
     * What a place must come to hold.
     *
     * @param item for a set, the item that the value tells the presence of; null for the whole
     */
    private record Goal(Place place, @Nullable Value item, Symbolic value) {}

    private record Lack(Place place, Value value) {}

    /** One way through the goals. */
    private static final class Way {
        final Deque<Goal> goals = new ArrayDeque<>();
        final SortedMap<Integer, Integer> writes = new TreeMap<>();
        final List<Lack> lacks = new ArrayList<>();
        Truth guard;
        Condition path;
        boolean isNegative;

        Way(Truth guard, Condition path) {
            this.guard = guard;
            this.path = path;
        }
    }

    private final Paths paths;
    private final Conditions conditions;
    private final Place state;
    private final List<Draft> drafts = new ArrayList<>();
    private final Deque<Way> ways = new ArrayDeque<>();
    private int forks;

    /** Whether some move changes the length of a list that has a cell for each place. */
    boolean resizesList;

    Effects(Paths paths, Place state) {
        this.paths = paths;
        this.conditions = paths.conditions;
        this.state = state;
    }

    List<Draft> drafts() {
        return drafts;
    }

    /**
     * Adds the plays of a move.
     *
     * @param admitted the game's {@code where} of the target, on a path on which that holds no negative number
     */
    void add(Symbolic target, Truth guard, Condition path, Function<Condition, Truth> admitted) {
        ways.add(new Way(guard, path));
        ways.element().goals.add(new Goal(state, null, target));
        while (!ways.isEmpty()) {
            Way way = ways.remove();
            boolean goesOn = true;
            while (goesOn && !way.goals.isEmpty()) {
                goesOn = meet(way.goals.remove(), way);
            }
            if (goesOn && !way.isNegative) {
                finish(way, admitted.apply(way.path));
            }
        }
    }

    private void finish(Way way, Truth admitted) {
        Condition path = paths.narrow(way.path, admitted);
        if (!path.equals(Condition.NEVER) && way.lacks.isEmpty()) {
            drafts.add(new Draft(paths.and(way.guard, admitted), way.writes));
        } else if (!path.equals(Condition.NEVER)) {
            way.lacks.forEach(lack -> lack.place.lacking.add(lack.value));
            paths.fail(path);
        }
    }

    /** Whether the way goes on. If not, it has failed, or others have taken its place. */
    @SuppressWarnings("ReferenceEquality") // A place that a move does not touch keeps its very value.
    private boolean meet(Goal goal, Way way) {
        Place place = goal.place;
        if (goal.value == place.value) {
            return true;
        }
        List<Case> cases = paths.cases(goal.value, way.path);
        if (place.layout instanceof Layout.Slot || goal.item != null) {
            return write(goal, cases, way);
        }
        if (cases.size() != 1) {
            return fork(goal, way, cases);
        }
        Symbolic target = cases.get(0).value();
        Row row = target instanceof Known known && known.value() instanceof Range ? null : Row.from(target);
        Members own = place.members;
        if (own != null) {
            Layout.Subset subset = (Layout.Subset) place.layout;
            Members set = subset.kind() == Kind.SET
                    ? Members.from(target)
                    : row == null
                            ? null
                            : itemsOf(row, Objects.requireNonNullElse(subset.order(), List.of()), way.path);
            if (set != null) {
                set.differences(own).stream()
                        .filter(item -> !set.has(item).equals(own.has(item)))
                        .forEach(item -> way.goals.add(new Goal(place, item, Truth.of(set.has(item)))));
                return true;
            }
        } else if (row != null && row.kind() == ((Layout.Sequence) place.layout).kind()) {
            if (row.isFixed() && row.items().size() == place.parts.size()) {
                for (int i = 0; i < place.parts.size(); i++) {
                    way.goals.add(new Goal(place.parts.get(i), null, row.get(i)));
                }
                return true;
            }
            resizesList |= row.kind() == Kind.LIST;
        }
        paths.fail(way.path);
        return false;
    }

    /** The items of a list, if each is known. Where two of them are the same or out of order, it fails. */
    private @Nullable Members itemsOf(Row list, List<Value> order, Condition path) {
        if (list.kind() != Kind.LIST) {
            return null;
        }
        Budget.current().tick(list.items().size());
        Map<Value, Integer> ranks = new HashMap<>();
        order.forEach(item -> ranks.put(item, ranks.size()));
        Map<Value, Condition> members = new HashMap<>();
        SortedMap<Integer, Condition> earlier = new TreeMap<>();
        for (Case item : list.items()) {
            if (!(item.value() instanceof Known known && Members.isPlain(known.value()))) {
                return null;
            }
            Condition here = conditions.and(path, item.when());
            paths.fail(conditions.and(here, members.getOrDefault(known.value(), Condition.NEVER)));
            members.merge(known.value(), item.when(), conditions::or);
            Integer rank = ranks.get(known.value());
            if (rank != null) {
                earlier.tailMap(rank).values().forEach(other -> paths.fail(conditions.and(here, other)));
                earlier.merge(rank, item.when(), conditions::or);
            }
        }
        return new Members(members);
    }

    private boolean write(Goal goal, List<Case> cases, Way way) {
        Place place = goal.place;
        SetValue values = place.layout instanceof Layout.Slot slot ? slot.values() : SetValue.of(Board.Cell.PRESENCE);
        int offset =
                goal.item == null ? 0 : ((Layout.Subset) place.layout).items().indexOf(goal.item);
        int cell = offset < 0 ? -1 : place.firstCell + offset;
        boolean keeps = cell >= 0;
        boolean flips = cell >= 0 && values.size() == 2;
        for (int i = 0; i < cases.size() && (keeps || flips); i++) {
            Case each = cases.get(i);
            int index =
                    each.value() instanceof Known known && isScalar(known.value()) ? values.indexOf(known.value()) : -1;
            Condition here = conditions.and(way.path, each.when());
            keeps = keeps
                    && index >= 0
                    && !conditions.meet(here, conditions.not(conditions.is(cell, values.size(), index)));
            flips = flips && index >= 0 && !conditions.meet(here, conditions.is(cell, values.size(), index));
        }
        if (keeps) {
            return !cases.isEmpty();
        }
        if (cases.size() != 1 && flips) {
            way.writes.put(cell, Board.OTHER);
            return true;
        }
        if (cases.size() != 1) {
            return fork(goal, way, causes(goal, cases, cell, values.size(), way.path));
        }
        if (!(cases.get(0).value() instanceof Known known && isScalar(known.value()))) {
            paths.fail(way.path);
            return false;
        }
        int index = values.indexOf(known.value());
        if (cell >= 0 && index >= 0) {
            way.writes.put(cell, index);
        } else if (goal.item == null || known.value() == Bool.TRUE) {
            Value lacking =
                    goal.item != null ? goal.item : known.value() instanceof Int n ? Int.of(n.value()) : known.value();
            way.isNegative |= States.negativeIn(lacking) != null;
            way.lacks.add(new Lack(place, lacking));
        }
        return true;
    }

    private static boolean isScalar(Value value) {
        return value instanceof Whole || value instanceof Bool || (value instanceof Str text && text.length() == 1);
    }

    /** What to split on: first what the other cells decide, since the cell's own value may then not matter. */
    private List<Case> causes(Goal goal, List<Case> cases, int cell, int size, Condition path) {
        for (Case each : cases) {
            if (each.when().nodes().stream().allMatch(node -> node.cell() == cell)) {
                continue;
            }
            for (int value = 0; value < size; value++) {
                Condition cause = conditions.given(each.when(), Cube.of(cell, value));
                if (conditions.meet(path, cause) && conditions.meet(path, conditions.not(cause))) {
                    return List.of(new Case(cause, goal.value), new Case(conditions.not(cause), goal.value));
                }
            }
        }
        return cases;
    }

    /** Tries the goal again in each case. */
    private boolean fork(Goal goal, Way way, List<Case> cases) {
        for (Case each : cases) {
            if (++forks > MOST_PLAYS) {
                throw new GaveUp("a move depends on too much of the state");
            }
            Way next = new Way(paths.and(way.guard, Truth.of(each.when())), conditions.and(way.path, each.when()));
            Budget.current().tick(way.goals.size() / 8);
            next.goals.add(new Goal(goal.place, goal.item, each.value()));
            next.goals.addAll(way.goals);
            next.writes.putAll(way.writes);
            next.lacks.addAll(way.lacks);
            next.isNegative = way.isNegative;
            ways.push(next);
        }
        return false;
    }
}
