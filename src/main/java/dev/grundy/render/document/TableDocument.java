package dev.grundy.render.document;

import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Value;
import dev.grundy.render.Labels;
import dev.grundy.render.Page;
import dev.grundy.render.document.Document.Block;
import dev.grundy.render.document.Document.Paragraph;
import dev.grundy.render.document.Document.Table;
import dev.grundy.render.document.Document.Text;
import dev.grundy.report.Cell;
import dev.grundy.report.GraphTable;
import dev.grundy.report.RegionTable;
import dev.grundy.report.Report;
import dev.grundy.report.ValueTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code table} as a document. A long row is cut into blocks that fit a page. */
public final class TableDocument {
    /** The width of a page, in digits. */
    private static final int PAGE = 66;

    private TableDocument() {}

    public static Document of(Report report) {
        if (report instanceof RegionTable table) {
            return region(table);
        }
        return report instanceof GraphTable table ? graph(table) : values((ValueTable) report);
    }

    private static Document graph(GraphTable table) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("vertex", "value", "N/P", "out-neighbours (values)")));
        for (GraphTable.Row row : table.rows()) {
            String options = row.options().stream()
                    .map(table.rows()::get)
                    .map(option -> Labels.of(option.state()) + " ("
                            + Labels.of(option.cell().value()) + ")")
                    .collect(Collectors.joining(", "));
            rows.add(List.of(
                    Labels.of(row.state()),
                    Labels.of(row.cell().value()),
                    Labels.of(row.cell().outcome()),
                    options.isEmpty() ? "none" : options));
        }
        return new Document(table.title(), List.of(Table.of(rows, "lrll")));
    }

    private static Document values(ValueTable table) {
        List<List<String>> rows = new ArrayList<>(List.of(table.columns()));
        table.rows().forEach(row -> rows.add(row.stream().map(Labels::of).toList()));

        return new Document("", List.of(Table.of(rows, table.alignment())));
    }

    private static Document region(RegionTable table) {
        List<Block> blocks = new ArrayList<>();
        if (table.cells().isEmpty()) {
            blocks.add(Paragraph.of("The region is empty."));
        } else if (table.axes().size() == 1) {
            blocks.addAll(strip(table));
        } else {
            blocks.addAll(grids(table));
        }
        if (table.cells().stream().anyMatch(Objects::isNull)) {
            blocks.add(Paragraph.of("An empty cell is a state that the game does not allow."));
        }
        table.notes().forEach(note -> blocks.add(Paragraph.of(note.strip())));
        return new Document(table.title(), blocks);
    }

    private static List<Table> strip(RegionTable table) {
        RegionTable.Axis axis = table.axes().get(0);
        List<Text> values = new ArrayList<>();
        List<Text> outcomes = new ArrayList<>();
        for (Cell cell : table.cells()) {
            values.add(text(cell, known -> Labels.of(known.value())));
            outcomes.add(text(cell, known -> Labels.of(known.outcome())));
        }
        return blocks(List.of(axis.name(), "value", "N/P"), List.of(Text.all(points(axis)), values, outcomes));
    }

    /** The last two ranges make a grid, and there is a grid for each point of the others. */
    private static List<Block> grids(RegionTable table) {
        int outer = table.axes().size() - 2;
        RegionTable.Axis down = table.axes().get(outer);
        RegionTable.Axis across = table.axes().get(outer + 1);
        List<String> labels = new ArrayList<>(List.of(down.name() + " \\ " + across.name()));
        labels.addAll(points(down));
        int columns = across.points().size();
        List<Block> blocks = new ArrayList<>();
        for (int next = 0; next < table.cells().size(); ) {
            if (outer > 0) {
                List<Value> point = table.point(next);
                blocks.add(Paragraph.of(IntStream.range(0, outer)
                        .mapToObj(i -> table.axes().get(i).name() + " = " + Labels.of(point.get(i)))
                        .collect(Collectors.joining(", "))));
            }
            List<List<Text>> rows = new ArrayList<>(List.of(Text.all(points(across))));
            for (; rows.size() < labels.size(); next += columns) {
                rows.add(table.cells().subList(next, next + columns).stream()
                        .map(cell -> text(cell, TableDocument::inGrid))
                        .toList());
            }
            blocks.addAll(blocks(labels, rows));
        }

        blocks.add(Paragraph.of("The P-positions are in bold" + (table.hasDraws() ? ", and D marks a draw." : ".")));
        return blocks;
    }

    private static String inGrid(Cell cell) {
        return Labels.of(cell.value()) + (cell.outcome() == Outcome.DRAW ? " D" : "");
    }

    private static Text text(@Nullable Cell cell, Function<Cell, String> words) {
        return cell == null ? Text.of("") : new Text(words.apply(cell), cell.outcome() == Outcome.P);
    }

    private static List<String> points(RegionTable.Axis axis) {
        return axis.points().stream().map(Labels::of).toList();
    }

    /** Labelled rows, of which the first is the head, in as many tables as the page's width needs. */
    private static List<Table> blocks(List<String> labels, List<List<Text>> rows) {
        int labelWidth = labels.stream().mapToInt(Page::width).max().orElse(0);
        int cellWidth = rows.stream()
                .flatMap(List::stream)
                .mapToInt(cell -> cell.text().length())
                .max()
                .orElse(0);
        int fit = Math.max(1, (PAGE - labelWidth) / (Math.max(2, cellWidth) + 2));
        int columns = rows.get(0).size();
        int perBlock = columns > fit && fit > 5 ? fit - fit % 5 : fit;
        List<Table> tables = new ArrayList<>();
        for (int from = 0; from < columns; from += perBlock) {
            int to = Math.min(columns, from + perBlock);
            List<List<Text>> block = new ArrayList<>();
            for (int r = 0; r < rows.size(); r++) {
                block.add(Stream.concat(Stream.of(Text.of(labels.get(r))), rows.get(r).subList(from, to).stream())
                        .toList());
            }
            tables.add(new Table(block.get(0), block.subList(1, block.size()), "r".repeat(to - from + 1), false));
        }
        return tables;
    }
}
