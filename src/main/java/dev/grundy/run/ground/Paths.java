package dev.grundy.run.ground;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Value;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Choice;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Follows the cases of symbolic values. A path is a condition that holds wherever the code at hand is run. It may hold
 * elsewhere too, which only makes more traps.
 */
final class Paths {
    /** The most values that are tried for one operation that has no symbolic form. */
    private static final int MOST_TRIED = 1 << 13;

    /** The most parts of a conjunction that a path takes in whatever they are. */
    private static final int FEW_PARTS = 4;

    /** Goes on with one case. */
    interface Branch {
        Symbolic follow(Symbolic shape, Condition path);
    }

    final Conditions conditions;
    private final Budget budget;
    private final Set<Condition> failures = new LinkedHashSet<>();

    /** Whether a result may have depended on the order of a list whose length varies. */
    boolean seesOrder;

    Paths(Budget budget) {
        this.conditions = new Conditions(budget);
        this.budget = budget;
    }

    /** Where the rules may fail. */
    Set<Condition> failures() {
        return failures;
    }

    Symbolic fail(Condition path) {
        if (!path.equals(Condition.NEVER)) {
            failures.add(path);
        }
        return Choice.NONE;
    }

    /** The result of work that uses the evaluator. Its error is a failure on the path. */
    Symbolic attempt(Condition path, Supplier<Symbolic> work) {
        budget.tick();
        try {
            return work.get();
        } catch (Problem problem) {
            return fail(path);
        }
    }

    /** The cases of a value that can arise on a path. None of them is a choice or a truth. */
    List<Case> cases(Symbolic value, Condition path) {
        List<Case> cases;
        if (value instanceof Truth truth) {
            Condition holds = condition(truth);
            cases = List.of(
                    new Case(conditions.not(holds), new Known(Bool.FALSE)), new Case(holds, new Known(Bool.TRUE)));
        } else {
            cases = value instanceof Choice choice ? choice.cases() : List.of(Case.always(value));
        }
        budget.tick(cases.size());
        return cases.stream().filter(each -> conditions.meet(path, each.when())).toList();
    }

    /** Goes on with each case of a value in turn, and joins the results. */
    Symbolic split(Symbolic value, Condition path, Branch branch) {
        if (!(value instanceof Choice || value instanceof Truth)) {
            return branch.follow(value, path);
        }
        List<Case> results = new ArrayList<>();
        for (Case each : cases(value, path)) {
            results.add(new Case(each.when(), branch.follow(each.value(), conditions.and(path, each.when()))));
        }
        return choice(results);
    }

    /** One value for cases that exclude each other. */
    Symbolic choice(List<Case> cases) {
        if (cases.size() == 1) {
            return cases.get(0).value();
        }
        Map<Object, Case> merged = new LinkedHashMap<>();
        for (Case outer : cases) {
            for (Case inner : cases(outer.value(), outer.when())) {
                // Values that are equal but not plain may still behave differently.
                Object key =
                        inner.value() instanceof Known known && Members.isPlain(known.value()) ? known : new Object();
                merged.merge(
                        key,
                        new Case(conditions.and(outer.when(), inner.when()), inner.value()),
                        (a, b) -> new Case(conditions.or(a.when(), b.when()), a.value()));
            }
        }
        List<Case> distinct = List.copyOf(merged.values());
        return distinct.size() == 1 ? distinct.get(0).value() : new Choice(distinct);
    }

    /** Applies an operation of the evaluator to every value that its operands can have. */
    Symbolic concretely(List<Symbolic> operands, Condition path, Function<List<Value>, Value> operation) {
        List<Case> results = new ArrayList<>();
        for (Items each : spell(operands.stream().map(Case::always).toList(), path)) {
            results.add(new Case(
                    each.when,
                    attempt(conditions.and(path, each.when), () -> new Known(operation.apply(each.values)))));
        }
        return choice(results);
    }

    /** The cases of a value, each of them known in full. */
    List<Case> known(Symbolic value, Condition path) {
        List<Case> known = new ArrayList<>();
        for (Case each : cases(value, path)) {
            if (each.value() instanceof Known) {
                known.add(each);
                continue;
            }
            Row row = each.value() instanceof Members set ? new Row(Kind.SET, set.ascending()) : (Row) each.value();
            seesOrder |= row.kind() == Kind.LIST && !row.isFixed();
            for (Items items : spell(row.items(), conditions.and(path, each.when()))) {
                known.add(new Case(
                        conditions.and(each.when(), items.when),
                        row.kind() == Kind.SET
                                ? new Known(SetValue.of(items.values))
                                : Row.of(
                                        row.kind(),
                                        items.values.stream()
                                                .map(item -> Case.always(new Known(item)))
                                                .toList())));
            }
        }
        return known;
    }

    private record Items(Condition when, List<Value> values) {}

    /** Every list of values that some items can make. */
    private List<Items> spell(List<Case> items, Condition path) {
        List<Items> lists = List.of(new Items(Condition.ALWAYS, List.of()));
        for (Case item : items) {
            List<Items> longer = new ArrayList<>();
            for (Items start : lists) {
                Condition absent = conditions.and(start.when, conditions.not(item.when()));
                if (conditions.meet(path, absent)) {
                    longer.add(new Items(absent, start.values));
                }
                Condition present = conditions.and(start.when, item.when());
                for (Case next : known(item.value(), conditions.and(path, present))) {
                    List<Value> values = new ArrayList<>(start.values);
                    values.add(((Known) next.value()).value());
                    longer.add(new Items(conditions.and(present, next.when()), values));
                }
                if (longer.size() > MOST_TRIED) {
                    throw new GaveUp("an operation reads too much of the state");
                }
            }
            lists = longer;
        }
        return lists;
    }

    /** A value that must be true or false. */
    Truth truth(Symbolic value, Condition path) {
        if (value instanceof Truth truth) {
            return truth;
        }
        Condition holds = Condition.NEVER;
        for (Case each : cases(value, path)) {
            if (!(each.value() instanceof Known known && known.value() instanceof Bool truth)) {
                fail(conditions.and(path, each.when()));
            } else if (truth == Bool.TRUE) {
                holds = conditions.or(holds, each.when());
            }
        }
        return Truth.of(holds);
    }

    Condition condition(Truth truth) {
        Condition all = conditions.all(truth.parts());
        return truth.negated() ? conditions.not(all) : all;
    }

    Truth and(List<Truth> truths) {
        List<Condition> parts = new ArrayList<>();
        truths.forEach(truth ->
                parts.addAll(truth.negated() ? Truth.of(condition(truth)).parts() : truth.parts()));
        return parts.contains(Condition.NEVER) ? Truth.of(Condition.NEVER) : new Truth(parts, false);
    }

    Truth and(Truth a, Truth b) {
        return and(List.of(a, b));
    }

    Truth or(List<Truth> truths) {
        return and(truths.stream().map(Truth::not).toList()).not();
    }

    /** The path on which a truth holds as well. */
    Condition narrow(Condition path, Truth truth) {
        List<Condition> parts = and(List.of(truth)).parts();
        return conditions.and(
                path,
                conditions.all(
                        parts.size() <= FEW_PARTS
                                ? parts
                                : parts.stream().filter(Condition::isCube).toList()));
    }
}
