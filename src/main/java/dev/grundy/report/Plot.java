package dev.grundy.report;

import dev.grundy.method.Period;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Int;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code plot}: a region of one or two ascending ranges, which holds at least one position. Its
 * coordinates and its finite values are at most {@link #LARGEST}.
 *
 * @param period the game's, if there is one range and a period is proved
 */
public record Plot(
        RegionTable table, Convention convention, @Nullable Period period) implements Report {
    /** It leaves room for arithmetic in a {@code long}. */
    public static final long LARGEST = 2_000_000_000_000_000_000L;

    public boolean isScatter() {
        return table.axes().size() == 1;
    }

    /** The largest finite value, or 0 if there is none. */
    public long highest() {
        long highest = 0;
        for (Cell cell : table.cells()) {
            if (cell != null && cell.value() instanceof Int value) {
                highest = Math.max(highest, value.value());
            }
        }
        return highest;
    }

    @Override
    public void accept(Visitor visitor) {
        visitor.visit(this);
    }
}
