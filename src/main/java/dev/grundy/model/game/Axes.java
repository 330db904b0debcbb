package dev.grundy.model.game;

import dev.grundy.model.value.Items;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ranges in a state, from left to right, and the states that they stand for. */
public final class Axes {
    private Axes() {}

    public static boolean hasRange(Value state) {
        if (state instanceof Stored items && !(state instanceof SetValue)) {
            for (int i = 0; i < items.size(); i++) {
                if (hasRange(items.get(i))) {
                    return true;
                }
            }
        }
        return state instanceof Range;
    }

    public static List<Range> of(Value state) {
        List<Range> axes = new ArrayList<>();
        replace(state, range -> {
            axes.add(range);
            return range;
        });
        return axes;
    }

    public static List<Range> of(Region region) {
        return region.entry().parts().stream()
                .flatMap(part -> of(part.state()).stream())
                .toList();
    }

    /** A name for each range of a region: its coordinate's where that is known, and in a sum with its part's number. */
    public static List<String> names(Region region) {
        List<String> names = new ArrayList<>();
        List<Part> parts = region.entry().parts();
        for (int p = 0; p < parts.size(); p++) {
            List<String> coordinates = parts.get(p).game().coordinateNames();
            Value state = parts.get(p).state();
            for (int c = 0; c < coordinates.size(); c++) {
                int ranges = of(coordinates.size() == 1 ? state : ((Tuple) state).get(c))
                        .size();
                for (int r = 1; r <= ranges; r++) {
                    names.add(coordinates.get(c) + (parts.size() > 1 ? p + 1 : "") + (ranges > 1 ? "_" + r : ""));
                }
            }
        }
        return names;
    }

    /** The number of points. */
    public static BigInteger volume(List<? extends Items> axes) {
        return axes.stream().map(axis -> axis.count().big()).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    /** The state that has a point's coordinates in place of the ranges. */
    public static Value at(Value state, List<Value> point) {
        Iterator<Value> coordinates = point.iterator();
        return replace(state, range -> coordinates.next());
    }

    public static Position at(Region region, List<Value> point) {
        Iterator<Value> coordinates = point.iterator();
        return new Position(
                region.entry().map(part -> new Part(part.game(), replace(part.state(), range -> coordinates.next()))),
                region.convention());
    }

    /** Visits each point, last axis fastest. The list that it passes is reused. */
    public static void forEachPoint(List<? extends Items> axes, Consumer<List<Value>> action) {
        if (volume(axes).signum() > 0) {
            visit(axes, new ArrayList<>(), action);
        }
    }

    private static void visit(List<? extends Items> axes, List<Value> point, Consumer<List<Value>> action) {
        if (point.size() == axes.size()) {
            action.accept(point);
            return;
        }
        for (Value coordinate : axes.get(point.size())) {
            point.add(coordinate);
            visit(axes, point, action);
            point.remove(point.size() - 1);
        }
    }

    private static Value replace(Value state, Function<Range, Value> replacement) {
        if (state instanceof Range range) {
            return replacement.apply(range);
        }
        if (!(state instanceof Stored items) || !hasRange(state)) {
            return state;
        }
        List<Value> replaced = new ArrayList<>(items.size());
        items.forEach(item -> replaced.add(replace(item, replacement)));
        return items.withItems(replaced);
    }
}
