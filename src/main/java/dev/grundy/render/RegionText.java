package dev.grundy.render;

import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.report.Cell;
import dev.grundy.report.RegionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        page.wrap(table.title(), 4, style::bold);
        if (table.cells().isEmpty()) {
            page.line("  the region is empty");
        } else if (table.axes().size() == 1) {
            strip();
        } else {
            grids();
        }
        if (table.cells().stream().anyMatch(Objects::isNull)) {
            page.wrap("  A dot marks a state that the game does not allow.", 0, style::dim);
        }
        table.notes().forEach(note -> page.wrap(note, 0));
    }

    private void strip() {
        RegionTable.Axis axis = table.axes().get(0);
        List<String> values = new ArrayList<>();
        List<String> outcomes = new ArrayList<>();
        for (Cell cell : table.cells()) {
            values.add(cell == null ? "." : style.number(cell.value()));
            outcomes.add(cell == null ? "." : Spelling.of(cell.outcome()));
        }
        blocks(List.of(axis.name(), "value", "N/P"), List.of(spell(axis.points()), values, outcomes));
    }

    private void grids() {
        int count = table.axes().size();
        RegionTable.Axis down = table.axes().get(count - 2);
        RegionTable.Axis across = table.axes().get(count - 1);
        int columns = across.points().size();
        for (int start = 0; start < table.cells().size(); start += down.points().size() * columns) {
            if (count > 2) {
                List<Value> point = table.point(start);
                page.line("  "
                        + IntStream.range(0, count - 2)
                                .mapToObj(i -> table.axes().get(i).name() + " = " + Spelling.of(point.get(i)))
                                .collect(Collectors.joining(", ")));
            }
            List<String> labels = new ArrayList<>(List.of(down.name() + " \\ " + across.name()));
            labels.addAll(spell(down.points()));
            List<List<String>> rows = new ArrayList<>();
            rows.add(spell(across.points()).stream().map(point -> point + " ").toList());
            for (int row = 0; row < down.points().size(); row++) {
                int first = start + row * columns;
                rows.add(table.cells().subList(first, first + columns).stream()
                        .map(this::marked)
                        .toList());
            }
            blocks(labels, rows);
        }

        page.wrap(
                "  P marks a P-position" + (table.hasDraws() ? " and D a draw" : "") + "; the others are N.",
                0,
                style::dim);
    }

    private String marked(@Nullable Cell cell) {
        if (cell == null) {
            return ". ";
        }
        return style.number(cell.value())
                + (cell.outcome() == Outcome.N ? " " : cell.outcome() == Outcome.P ? "P" : "D");
    }

    /** Writes labelled rows, in as many blocks of columns as the width needs. The first row is the heading. */
    private void blocks(List<String> labels, List<List<String>> rows) {
        int labelWidth = labels.stream().mapToInt(Page::width).max().orElse(0);
        int cellWidth = 1
                + rows.stream()
                        .flatMap(List::stream)
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
        int fit = Math.max(1, (style.width() - labelWidth - 4) / cellWidth);
        int columns = rows.get(0).size();
        int perBlock = columns > fit && fit > 10 ? fit - fit % 5 : fit;
        for (int from = 0; from < columns; from += perBlock) {
            if (from > 0) {
                page.line("");
            }
            for (int r = 0; r < rows.size(); r++) {
                StringBuilder line = new StringBuilder("  " + Page.padLeft(labels.get(r), labelWidth) + " |");
                for (String cell : rows.get(r).subList(from, Math.min(columns, from + perBlock))) {
                    String padded = Page.padLeft(cell, cellWidth);
                    line.append(cell.endsWith("P") ? style.good(padded) : padded);
                }
                String text = line.toString().stripTrailing();
                page.painted(r == 0 ? style.dim(text) : text);
            }
        }
    }

    private static List<String> spell(List<Value> points) {
        return points.stream().map(Spelling::of).toList();
    }
}
