package dev.grundy.render.text;

import dev.grundy.model.game.DigraphGame;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import dev.grundy.render.document.TableDocument;
import dev.grundy.report.GraphTable;
import dev.grundy.report.ValueTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The text of the tables that have one row for each vertex or case. */
final class TableText {
    private TableText() {}

    static void graph(GraphTable table, Page page) {
        Style style = page.style();
        page.title(table.title());
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : TableDocument.graphRows(table, DigraphGame::spell, style::number)) {
            String number = rows.isEmpty() ? "#" : Integer.toString(rows.size());
            rows.add(Stream.concat(Stream.of(number), row.stream()).toList());
        }
        page.columns(rows, "rlrll");
        page.wrap(
                switch (table.convention()) {
                    case NORMAL ->
                        "  Moves lead to later rows. From the last row up, a value is the mex of its out-neighbours'.";
                    case MISERE ->
                        "  Moves lead to later rows. A sink has misère value 1; above it, take the mex as usual.";
                    case LOOPY -> "  N has a move to P; P has moves only to N; what is left is a draw.";
                },
                0,
                style::dim);
    }

    static void values(ValueTable table, Page page) {
        List<List<String>> rows = new ArrayList<>(List.of(table.columns()));
        table.rows().forEach(row -> rows.add(row.stream().map(TableText::cell).toList()));

        page.columns(rows, table.alignment());
    }

    private static String cell(Value value) {
        String text = Spelling.brief(value, Integer.MAX_VALUE);
        return value instanceof Str string && !string.text().contains("\n") ? string.text() : text;
    }
}
