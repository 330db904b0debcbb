package dev.grundy.render.plot;

import dev.grundy.model.value.Int;
import dev.grundy.report.Plot;
import dev.grundy.report.RegionTable;
import dev.grundy.source.English;
import java.util.ArrayList;
import java.util.List;

/** The numbers along an axis: {@code count} of them, from {@code first} in equal steps. */
record Scale(String name, long first, long step, long count) {
    static Scale of(Plot plot, int axis) {
        RegionTable.Axis range = plot.table().axes().get(axis);
        long first = ((Int) range.points().get(0)).value();
        int count = range.points().size();
        return new Scale(
                range.name(), first, count == 1 ? 1 : ((Int) range.points().get(1)).value() - first, count);
    }

    /** From 0 to the plot's largest finite value. */
    static Scale ofValues(Plot plot) {
        String name = plot.convention().fullValueName();
        return new Scale(name, 0, 1, plot.highest() + 1);
    }

    long get(long index) {
        return first + step * index;
    }

    long last() {
        return get(count - 1);
    }

    /** How far along the axis a number lies, from 0 to 1. Each of the scale's own is in the middle of an equal share. */
    double fraction(long number) {
        return ((double) (number - first) / step + 0.5) / count;
    }

    /** At most that many numbers to label: the multiples of 1, 2 or 5 times a power of ten, or all of a few. */
    List<Long> ticks(int most) {
        List<Long> ticks = new ArrayList<>();
        if (count <= most) {
            for (int i = 0; i < count; i++) {
                ticks.add(get(i));
            }
            return ticks;
        }
        long gap = 1;
        for (int i = 0; (last() - first) / gap >= Math.max(1, most); i++) {
            gap = i % 3 == 1 ? gap / 2 * 5 : gap * 2;
        }
        for (long tick = (first + gap - 1) / gap * gap; tick <= last(); tick += gap) {
            ticks.add(tick);
        }
        return ticks.size() < 2 && most > 1 ? List.of(first, last()) : ticks.isEmpty() ? List.of(first) : ticks;
    }

    static String label(long number) {
        return English.grouped(number);
    }
}
