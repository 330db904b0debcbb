package dev.grundy.run.ground;

import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Sequences;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The built-ins on collections, item by item. Any other call goes to the evaluator, value by value. */
final class Functions {
    private final Paths paths;
    private final Conditions conditions;
    private final Structures structures;
    private final Concrete concrete;

    Functions(Paths paths, Structures structures, Concrete concrete) {
        this.paths = paths;
        this.conditions = paths.conditions;
        this.structures = structures;
        this.concrete = concrete;
    }

    Symbolic call(Builtin builtin, Span site, List<Symbolic> arguments, Condition path) {
        Function<List<Value>, Value> known = values -> concrete.call(builtin, site, values);
        return paths.split(arguments.get(0), path, (first, inner) -> {
            List<Symbolic> given = new ArrayList<>(arguments);
            given.set(0, first);
            boolean isCollection =
                    !(first instanceof Known value) || value.value() instanceof Stored || value.value() instanceof Str;
            Symbolic result = isCollection && !given.stream().allMatch(Known.class::isInstance)
                    ? itemByItem(builtin.name(), given, known, inner)
                    : null;
            return result != null ? result : paths.concretely(given, inner, known);
        });
    }

    private @Nullable Symbolic itemByItem(
            String name, List<Symbolic> arguments, Function<List<Value>, Value> known, Condition path) {
        Symbolic first = arguments.get(0);
        List<Case> items = structures.items(first, path);
        Row row = Row.fixed(first);
        if (arguments.size() > 1) {
            Symbolic second = arguments.get(1);
            return switch (name) {
                case "intersect" ->
                    intersect(structures.setOf(items, path), structures.setOf(structures.items(second, path), path));
                case "subsets" -> subsets(structures.setOf(items, path), second, known, path);
                case "put" ->
                    row == null || (row.kind() == Kind.STRING && !isLetter(arguments.get(2), path))
                            ? null
                            : edit(row, second, path, (copy, index) -> copy.set(index, Case.always(arguments.get(2))));
                case "drop" ->
                    row == null ? null : edit(row, second, path, (copy, index) -> copy.remove(index.intValue()));
                default -> null;
            };
        }
        return switch (name) {
            case "len", "count" -> count(items);
            case "indices" ->
                paths.concretely(
                        List.of(count(items)), path, n -> known.apply(List.of(Range.of(Int.ONE, (Whole) n.get(0)))));
            case "any" -> some(items, path, UnaryOperator.identity());
            case "all" -> some(items, path, Truth::not).not();
            case "sum", "prod", "nim_sum", "min", "max" -> fold(items, known, path);
            case "first", "last" -> {
                paths.seesOrder |= row == null && !(first instanceof Members);
                yield fold(items, known, path);
            }
            case "set" -> structures.setOf(items, path);
            case "list" -> Row.of(Kind.LIST, items);
            case "tuple" -> row == null ? null : Row.of(Kind.TUPLE, items);
            case "sorted" -> sorted(items);
            case "reversed" -> Row.of(row == null ? Kind.LIST : row.kind(), backwards(items));
            case "join" -> row == null ? null : join(row, path);
            default -> null;
        };
    }

    /** Unlike the evaluator, it goes on after an item that settles it, which only makes more traps. */
    private Truth some(List<Case> items, Condition path, UnaryOperator<Truth> wanted) {
        return paths.or(items.stream()
                .map(item -> {
                    Truth holds = wanted.apply(paths.truth(item.value(), conditions.and(path, item.when())));
                    return item.when().equals(Condition.ALWAYS) ? holds : paths.and(Truth.of(item.when()), holds);
                })
                .toList());
    }

    private Symbolic count(List<Case> items) {
        int certain = 0;
        List<Condition> counts = List.of(Condition.ALWAYS);
        for (Case item : backwards(items)) {
            if (item.when().equals(Condition.ALWAYS)) {
                certain++;
            } else {
                counts = structures.counted(counts, item.when());
            }
        }
        List<Case> cases = new ArrayList<>();
        for (Condition count : counts) {
            cases.add(new Case(count, new Known(Int.of(certain++))));
        }
        return paths.choice(cases);
    }

    /** For an associative function of a list: the items after each one stand in a list as their result alone. */
    private Symbolic fold(List<Case> items, Function<List<Value>, Value> known, Condition path) {
        Symbolic rest = new Known(ListValue.of(List.of()));
        for (Case item : backwards(items)) {
            Condition present = conditions.and(path, item.when());
            Symbolic longer = paths.concretely(List.of(item.value(), rest), present, both -> {
                List<Value> list = new ArrayList<>(((Stored) both.get(1)).list());
                list.add(0, both.get(0));
                if (!list.stream().allMatch(each -> each instanceof Whole || Members.isPlain(each))) {
                    throw new GaveUp("a sum of roots or of positions depends on its order");
                }
                return ListValue.of(List.of(known.apply(List.of(ListValue.of(list)))));
            });
            rest = paths.choice(List.of(new Case(item.when(), longer), new Case(conditions.not(item.when()), rest)));
        }
        return paths.concretely(List.of(rest), path, known);
    }

    private static @Nullable Symbolic sorted(List<Case> items) {
        return items.stream().allMatch(item -> item.value() instanceof Known known && Members.isPlain(known.value()))
                ? Row.of(
                        Kind.LIST,
                        items.stream()
                                .sorted(Comparator.comparing(item -> ((Known) item.value()).value(), Order::compare))
                                .toList())
                : null;
    }

    private @Nullable Symbolic join(Row strings, Condition path) {
        List<Case> letters = new ArrayList<>();
        for (Case item : strings.items()) {
            Row string = isLetter(item.value(), path) ? new Row(Kind.STRING, List.of(item)) : Row.from(item.value());
            if (string == null || string.kind() != Kind.STRING) {
                return null;
            }
            letters.addAll(string.items());
        }
        return Row.of(Kind.STRING, letters);
    }

    private boolean isLetter(Symbolic value, Condition path) {
        return paths.cases(value, path).stream()
                .allMatch(each ->
                        each.value() instanceof Known known && known.value() instanceof Str text && text.length() == 1);
    }

    private Symbolic edit(Row row, Symbolic index, Condition path, BiConsumer<List<Case>, Integer> change) {
        return paths.split(
                paths.concretely(List.of(index), path, at -> Int.of(Sequences.place(row.indices(), at.get(0)))),
                path,
                (place, unused) -> {
                    List<Case> copy = new ArrayList<>(row.items());
                    change.accept(copy, (int) ((Int) ((Known) place).value()).value());
                    return Row.of(row.kind(), copy);
                });
    }

    private Symbolic intersect(Members a, Members b) {
        return new Members(Map.of())
                .with((a.size() < b.size() ? a : b).candidates(), item -> conditions.and(a.has(item), b.has(item)));
    }

    private Symbolic subsets(Members set, Symbolic size, Function<List<Value>, Value> known, Condition path) {
        Symbolic all = paths.concretely(List.of(new Known(SetValue.of(set.candidates())), size), path, known);
        return Row.of(
                Kind.LIST,
                structures.items(all, path).stream()
                        .map(subset -> new Case(
                                conditions.and(
                                        subset.when(),
                                        conditions.all(((SetValue) ((Known) subset.value()).value())
                                                .list().stream().map(set::has).toList())),
                                subset.value()))
                        .toList());
    }

    private static List<Case> backwards(List<Case> items) {
        List<Case> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}
