package dev.grundy.render.plot;

import dev.grundy.model.value.Whole;
import dev.grundy.report.Cell;
import org.jspecify.annotations.Nullable;

/** What a plot shows of a position. Where several share a place, the last of these is shown. */
enum Mark {
    N("N-position"),
    INFINITE("N-position of infinite value"),
    DRAW("draw"),
    P("P-position");

    final String meaning;

    Mark(String meaning) {
        this.meaning = meaning;
    }

    static Mark of(Cell cell) {
        return switch (cell.outcome()) {
            case P -> P;
            case DRAW -> DRAW;
            case N -> cell.value() instanceof Whole ? N : INFINITE;
        };
    }

    Mark over(@Nullable Mark other) {
        return other == null || compareTo(other) > 0 ? this : other;
    }
}
