package dev.grundy.run.ground;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Condition;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A set: when each item is in it. It is a few changes to a shared base, so that a move costs only what it touches. */
final class Members implements Symbolic {
    private final Map<Value, Condition> base;
    private final Map<Value, Condition> changes;
    private @Nullable List<Case> ascending;

    /** Every item must be {@linkplain #isPlain plain}. */
    Members(Map<Value, Condition> items) {
        this(items, Map.of());
    }

    private Members(Map<Value, Condition> base, Map<Value, Condition> changes) {
        this.base = base;
        this.changes = changes;
    }

    /** A value as a set of plain items; null if it is not one. */
    static @Nullable Members from(Symbolic shape) {
        if (shape instanceof Known known && known.value() instanceof SetValue set && isPlain(set)) {
            Map<Value, Condition> items = new HashMap<>();
            set.forEach(item -> items.put(item, Condition.ALWAYS));
            return new Members(items);
        }
        return shape instanceof Members members ? members : null;
    }

    /** Whether a state may hold it. Such values never fail to compare, and Java's equality is the language's. */
    static boolean isPlain(Value value) {
        return value instanceof Stored items
                ? items.list().stream().allMatch(Members::isPlain)
                : value instanceof Str || value instanceof Bool || (value instanceof Whole && !Int.isEmptySum(value));
    }

    Condition has(Value item) {
        Condition changed = changes.get(item);
        return changed != null ? changed : base.getOrDefault(item, Condition.NEVER);
    }

    /** The items that it may have, and perhaps some others. */
    Set<Value> candidates() {
        return changes.isEmpty() ? base.keySet() : union(base.keySet(), changes.keySet());
    }

    /** The items in which it may differ from another set. */
    @SuppressWarnings("ReferenceEquality") // To compare the bases would cost what sharing them saves.
    List<Value> differences(Members other) {
        return SetValue.of(
                        base == other.base
                                ? union(changes.keySet(), other.changes.keySet())
                                : union(candidates(), other.candidates()))
                .list();
    }

    List<Case> ascending() {
        if (ascending == null) {
            ascending = SetValue.of(candidates()).list().stream()
                    .map(item -> new Case(has(item), new Known(item)))
                    .filter(item -> !item.when().equals(Condition.NEVER))
                    .toList();
        }
        return ascending;
    }

    int size() {
        return base.size() + changes.size();
    }

    /** The same set, but for some items. */
    Members with(Set<Value> items, Function<Value, Condition> presence) {
        Budget.current().tick(changes.size() + items.size());
        Map<Value, Condition> more = new HashMap<>(changes);
        items.forEach(item -> more.put(item, presence.apply(item)));
        return new Members(base, more);
    }

    private static Set<Value> union(Set<Value> a, Set<Value> b) {
        Set<Value> both = new HashSet<>(a);
        both.addAll(b);
        return both;
    }
}
