package dev.grundy.model.game;

import dev.grundy.engine.Budget;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Focus;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads what follows {@code move}. */
public final class Targets {
    private Targets() {}

    /** Tells each legal option that a target stands for, with the target as it was written. */
    public static void forEach(
            Ruleset game, Value target, Focus focus, Budget budget, BiConsumer<Entry, Value> action) {
        if (target instanceof Region region) {
            forEachPoint(Axes.of(region), focus, budget, point -> offer(game, Axes.at(region, point), action));
        } else if (Axes.hasRange(target)) {
            forEachPoint(Axes.of(target), focus, budget, point -> offer(game, Axes.at(target, point), action));
        } else {
            offer(game, target, action);
        }
    }

    private static void forEachPoint(List<Range> ranges, Focus focus, Budget budget, Consumer<List<Value>> action) {
        List<Items> axes = new ArrayList<>(ranges.size());
        ranges.forEach(range -> axes.add(focus.narrow(range)));
        axes.forEach(Amounts::requireListable);
        Axes.forEachPoint(axes, point -> {
            budget.tick();
            action.accept(point);
        });
    }

    private static void offer(Ruleset game, Value target, BiConsumer<Entry, Value> action) {
        Entry entry = Placement.read(game, Int.isEmptySum(target) ? Position.EMPTY : target);
        if (entry instanceof Part part) {
            if (States.isLegal(part)) {
                action.accept(part, target);
            }
            return;
        }
        List<Part> parts = entry.parts();
        for (Part part : parts) {
            if (parts.size() > 1 && States.negativeIn(part.state()) != null) {
                throw Problem.error("the split " + Spelling.brief(target) + " has a negative part")
                        .help("if that part is just empty, write `max(..., 0)` around it")
                        .help("if there is no such move, narrow the range, or add an `if`");
            }
        }
        for (Part part : parts) {
            if (!States.isLegal(part)) {
                return;
            }
        }
        action.accept(Sums.entryOf(parts, game), target);
    }
}
