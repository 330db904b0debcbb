package dev.grundy.run.ground;

import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Relation;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Equality;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Sequences;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Value;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operators on sets and rows, item by item. Any other operands go to the evaluator, value by value. */
final class Structures {
    private final Paths paths;
    private final Conditions conditions;
    private final Concrete concrete;

    private interface Binary {
        /** Null for operands that it has no form for. */
        @Nullable
        Symbolic apply(Symbolic a, Symbolic b, Condition path);
    }

    Structures(Paths paths, Concrete concrete) {
        this.paths = paths;
        this.conditions = paths.conditions;
        this.concrete = concrete;
    }

    private Symbolic binary(
            Symbolic left, Symbolic right, Condition path, Binary symbolic, BinaryOperator<Value> known) {
        return paths.split(
                left,
                path,
                (a, outer) -> paths.split(
                        right,
                        outer,
                        (b, inner) -> paths.attempt(inner, () -> {
                            if (a instanceof Known x && b instanceof Known y) {
                                return new Known(known.apply(x.value(), y.value()));
                            }
                            Symbolic result = symbolic.apply(a, b, inner);
                            return result != null
                                    ? result
                                    : paths.concretely(
                                            List.of(a, b), inner, both -> known.apply(both.get(0), both.get(1)));
                        })));
    }

    Symbolic operate(Operator operator, Symbolic left, Symbolic right, Condition path) {
        return binary(
                left,
                right,
                path,
                (a, b, unused) ->
                        operator == Operator.PLUS ? plus(a, b) : operator == Operator.MINUS ? minus(a, b) : null,
                (a, b) -> concrete.operate(operator, a, b));
    }

    private @Nullable Symbolic plus(Symbolic a, Symbolic b) {
        Members x = Members.from(a);
        Members y = Members.from(b);
        if (x != null && y != null) {
            boolean longer = x.size() >= y.size();
            return (longer ? x : y)
                    .with((longer ? y : x).candidates(), item -> conditions.or(x.has(item), y.has(item)));
        }
        Row start = Row.from(a);
        Row end = Row.from(b);
        return start == null || end == null || start.kind() != end.kind()
                ? null
                : Row.of(
                        start.kind(),
                        Stream.concat(start.items().stream(), end.items().stream())
                                .toList());
    }

    private @Nullable Symbolic minus(Symbolic a, Symbolic b) {
        Members x = Members.from(a);
        Members y = Members.from(b);
        return x == null || y == null
                ? null
                : x.with(
                        (x.size() < y.size() ? x : y).candidates(),
                        item -> conditions.and(x.has(item), conditions.not(y.has(item))));
    }

    Symbolic index(Symbolic sequence, Symbolic index, Condition path) {
        return binary(sequence, index, path, this::item, Sequences::index);
    }

    private @Nullable Symbolic item(Symbolic sequence, Symbolic index, Condition path) {
        if (!(sequence instanceof Row row && index instanceof Known place)) {
            return null;
        }
        if (!row.isFixed()) {
            return place.value() instanceof Int rank ? ranked(row, rank.value(), path) : null;
        }
        Value chosen = Sequences.index(row.indices(), place.value());
        return chosen instanceof Stored slice
                ? Row.of(
                        row.kind(),
                        slice.list().stream()
                                .map(i -> row.items().get((int) ((Int) i).value()))
                                .toList())
                : row.get((int) ((Int) chosen).value());
    }

    /** The item that so many are present before. */
    private Symbolic ranked(Row row, long rank, Condition path) {
        paths.seesOrder = true;
        if (rank < 0 || rank >= row.items().size()) {
            return paths.fail(path);
        }
        List<Case> cases = new ArrayList<>();
        List<Condition> counts = List.of(Condition.ALWAYS);
        for (Case item : row.items()) {
            if (rank < counts.size()) {
                cases.add(new Case(conditions.and(counts.get((int) rank), item.when()), item.value()));
            }
            counts = counted(counts, item.when());
            counts = counts.subList(0, (int) Math.min(counts.size(), rank + 1));
        }
        counts.forEach(tooFew -> paths.fail(conditions.and(path, tooFew)));
        return paths.choice(cases);
    }

    /** Given when each number of items is present, the same with one more item. */
    List<Condition> counted(List<Condition> counts, Condition present) {
        List<Condition> next = new ArrayList<>(List.of(Condition.NEVER));
        for (int n = 0; n < counts.size(); n++) {
            next.set(n, conditions.or(next.get(n), conditions.and(counts.get(n), conditions.not(present))));
            next.add(conditions.and(counts.get(n), present));
        }
        return next;
    }

    Truth compare(Relation relation, Symbolic left, Symbolic right, Condition path) {
        return paths.truth(
                binary(
                        left,
                        right,
                        path,
                        (a, b, inner) -> switch (relation) {
                            case EQUAL -> alike(a, b, inner);
                            case UNEQUAL -> not(alike(a, b, inner));
                            case IN -> contains(b, a, inner);
                            case NOT_IN -> not(contains(b, a, inner));
                            case LESS, AT_MOST -> includes(b, a, relation == Relation.LESS);
                            case GREATER, AT_LEAST -> includes(a, b, relation == Relation.GREATER);
                        },
                        (a, b) -> Bool.of(concrete.holds(relation, a, b))),
                path);
    }

    private static @Nullable Truth not(@Nullable Truth truth) {
        return truth == null ? null : truth.not();
    }

    private @Nullable Truth includes(Symbolic whole, Symbolic part, boolean strictly) {
        Members large = Members.from(whole);
        Members small = Members.from(part);
        if (large == null || small == null) {
            return null;
        }
        Truth within = paths.and(small.candidates().stream()
                .map(item -> Truth.of(conditions.or(conditions.not(small.has(item)), large.has(item))))
                .toList());
        return strictly
                ? paths.and(
                        within,
                        Objects.requireNonNull(includes(part, whole, false)).not())
                : within;
    }

    /** The equality of two sets, or of two rows of one kind. */
    private @Nullable Truth alike(Symbolic a, Symbolic b, Condition path) {
        Truth within = includes(a, b, false);
        if (within != null) {
            return paths.and(within, Objects.requireNonNull(includes(b, a, false)));
        }
        Row x = Row.from(a);
        Row y = Row.from(b);
        if (x == null || y == null || x.kind() != y.kind()) {
            return null;
        }
        List<Truth> parts = new ArrayList<>();
        if (x.items().isEmpty() || y.items().isEmpty()) {
            (x.items().isEmpty() ? y : x)
                    .items()
                    .forEach(item -> parts.add(Truth.of(item.when()).not()));
        } else if (x.isFixed() && y.isFixed()) {
            parts.add(Truth.of(Condition.of(x.items().size() == y.items().size())));
            for (int i = 0; i < x.items().size() && i < y.items().size(); i++) {
                parts.add(same(x.get(i), y.get(i), path));
            }
        } else {
            return null;
        }
        return paths.and(parts);
    }

    /** Equality inside a collection. */
    private Truth same(Symbolic a, Symbolic b, Condition path) {
        return paths.truth(binary(a, b, path, this::alike, (x, y) -> Bool.of(Equality.sameItem(x, y))), path);
    }

    private @Nullable Truth contains(Symbolic collection, Symbolic item, Condition path) {
        Members set = Members.from(collection);
        if (set != null && item instanceof Known known && Members.isPlain(known.value())) {
            return Truth.of(set.has(known.value()));
        }
        Row row = set != null ? new Row(Kind.SET, set.ascending()) : Row.from(collection);
        if (row == null) {
            return null;
        }
        List<Case> candidates = row.items();
        if (row.kind() == Kind.STRING) {
            Row part = Row.from(item);
            if (part == null || part.kind() != Kind.STRING) {
                return null;
            }
            int length = part.items().size();
            candidates = IntStream.rangeClosed(length, row.items().size())
                    .mapToObj(end -> Case.always(Row.of(Kind.STRING, row.items().subList(end - length, end))))
                    .toList();
        }
        return paths.or(candidates.stream()
                .map(each ->
                        paths.and(Truth.of(each.when()), same(item, each.value(), conditions.and(path, each.when()))))
                .toList());
    }

    /** The items of a collection, in the order of a {@code for}, each with when it is there. */
    List<Case> items(Symbolic collection, Condition path) {
        List<Case> shapes = paths.cases(collection, path);
        List<Case> items = new ArrayList<>();
        for (Case shape : shapes) {
            Symbolic listed = shape.value() instanceof Known known
                    ? paths.attempt(
                            conditions.and(path, shape.when()), () -> new Row(Kind.LIST, Row.itemsOf(known.value())))
                    : shape.value();
            for (Case item : listed instanceof Members set
                    ? set.ascending()
                    : listed instanceof Row row ? row.items() : List.<Case>of()) {
                items.add(new Case(conditions.and(shape.when(), item.when()), item.value()));
            }
        }
        return items;
    }

    /** The set of some items. */
    Members setOf(List<Case> items, Condition path) {
        Map<Value, Condition> members = new HashMap<>();
        for (Case item : items) {
            for (Case each : paths.known(item.value(), conditions.and(path, item.when()))) {
                Value value = ((Known) each.value()).value();
                if (!Members.isPlain(value)) {
                    throw new GaveUp("a set holds what no state can");
                }
                members.merge(value, conditions.and(item.when(), each.when()), conditions::or);
            }
        }
        return new Members(members);
    }
}
