package dev.grundy.render.text;

import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Spelling;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import dev.grundy.render.document.Grid;
import dev.grundy.report.Cell;
import dev.grundy.report.RegionTable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text of a region's table: a strip for one range, and grids for more. Both wrap to the width. */
final class RegionText {
    private final RegionTable table;
    private final Page page;
    private final Style style;

    RegionText(RegionTable table, Page page) {
        this.table = table;
        this.page = page;
        this.style = page.style();
    }

    void write() {
        page.title(table.title());
        if (table.cells().isEmpty()) {
            page.line("  the region is empty");
        } else {
            Grid.of(table).forEach(this::grid);
            if (isMarked()) {
                page.wrap(
                        "  P marks a P-position" + (table.hasDraws() ? " and D a draw" : "") + "; the others are N.",
                        0,
                        style::dim);
            }
        }
        if (table.cells().stream().anyMatch(Objects::isNull)) {
            page.wrap("  A dot marks a state that the game does not allow.", 0, style::dim);
        }
        table.notes().forEach(note -> page.wrap(note, 0));
    }

    /** Whether a letter after each value gives the outcome. */
    private boolean isMarked() {
        return table.axes().size() > 1;
    }

    private void grid(Grid grid) {
        if (!grid.caption().isEmpty()) {
            page.line("  " + grid.caption());
        }
        String noMark = isMarked() ? " " : "";
        int labelWidth = grid.labelWidth();
        int cellWidth = 1 + grid.cellWidth(noMark, this::cells);
        List<Grid> blocks = grid.blocks((style.width() - labelWidth - 4) / cellWidth, 10);
        for (int i = 0; i < blocks.size(); i++) {
            if (i > 0) {
                page.line("");
            }
            Stream<String> head = blocks.get(i).head().stream().map(point -> point + noMark);
            page.painted(style.dim(line(grid.corner(), labelWidth, head, cellWidth)));
            blocks.get(i).rows().forEach(row -> page.painted(line(row.label(), labelWidth, cells(row), cellWidth)));
        }
    }

    private String line(String label, int labelWidth, Stream<String> cells, int cellWidth) {
        StringBuilder line = new StringBuilder("  " + Page.padLeft(label, labelWidth) + " |");
        cells.forEach(cell -> {
            String padded = Page.padLeft(cell, cellWidth);
            line.append(cell.endsWith("P") ? style.good(padded) : padded);
        });
        return line.toString().stripTrailing();
    }

    private Stream<String> cells(Grid.Row row) {
        return row.cells().stream().map(cell -> text(cell, row.shows()));
    }

    private String text(@Nullable Cell cell, Grid.Shows shows) {
        if (cell == null) {
            return isMarked() ? ". " : ".";
        }
        return switch (shows) {
            case VALUE -> style.number(cell.value());
            case OUTCOME -> Spelling.of(cell.outcome());
            case BOTH ->
                style.number(cell.value())
                        + (cell.outcome() == Outcome.N ? " " : cell.outcome() == Outcome.P ? "P" : "D");
        };
    }
}
