package dev.grundy.data;

import static dev.grundy.data.VertexNames.shown;

import dev.grundy.data.Cells.Cell;
import dev.grundy.data.Cells.Row;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows of a table: in cells for CSV and TSV, and in words for any other file. */
public final class Rows {
    /** A {@code #} before a digit stands for "number", unless it starts the line. */
    public static final String COMMENT_START = "(?:^\\h*+#|(?<=\\h)#(?![0-9]))";

    private static final Pattern COMMENT = Pattern.compile(COMMENT_START);
    private static final Pattern SPACED = Pattern.compile(".*(?:\\S +\\S|\\S\t\t+\\S).*");

    /** How a spreadsheet saves a number that is too long for its column. */
    private static final Pattern ROUNDED = Pattern.compile("-?[0-9](?:[.,][0-9]+)?E\\+[0-9]{2,}");

    private Rows() {}

    public static List<List<String>> of(Source source) {
        Source file = source.asData();
        String declared = Separators.declared(file);
        List<Row> rows;
        if (!declared.isEmpty()) {
            rows = Cells.read(new Span(file, file.line(1).end(), file.text().length()), declared.charAt(0));
        } else {
            rows = List.of("csv", "tsv").contains(file.extension()) ? inCells(file) : inWords(file);
        }
        rows.forEach(Rows::refuseRounded);
        return withoutPadding(rows);
    }

    private static void refuseRounded(Row row) {
        for (Cell cell : row.cells()) {
            if (!cell.quoted() && ROUNDED.matcher(cell.text()).matches()) {
                throw Problem.error(shown(cell.text()) + " may be a text, or an integer that may have lost digits")
                        .at(row.line())
                        .help("for an integer, save it with all its digits")
                        .help("for a text, put it in quotes");
            }
        }
    }

    private static List<Row> inCells(Source file) {
        String masked = Separators.masked(file.text());
        List<String> lines = masked.lines().toList();
        String possible = Separators.possible(file, lines);
        boolean isTsv = file.extension().equals("tsv");
        if (!isTsv && possible.length() != 1 && Separators.isParted(masked)) {
            int first = (int)
                    masked.chars().takeWhile(c -> Separators.ALL.indexOf(c) < 0).count();
            throw Problem.error("the cells of this file may be parted by commas, by semicolons or by tabs")
                    .at(file.line(file.lineOf(first)))
                    .help("add a first line that says which: `sep=,` or `sep=;`")
                    .help("for tabs, end the file's name with `.tsv`");
        }
        char separator = isTsv ? '\t' : possible.isEmpty() ? ',' : possible.charAt(0);
        List<Row> rows = Cells.read(new Span(file, 0, file.text().length()), separator);
        if (separator == ',') {
            rows.forEach(row -> refuseCutNumber(row, rows.get(0)));
        }
        return rows;
    }

    /** A comma in a number shows as a row that is wider than its header, or as a first row such as {@code 1,000}. */
    private static void refuseCutNumber(Row row, Row first) {
        List<Cell> cells = row.cells();
        boolean isWider = cells.size() > first.cells().size()
                && first.cells().stream().noneMatch(cell -> VertexNames.isDigits(cell.text()));
        for (int i = 1; i < cells.size() && (isWider || row.equals(first)); i++) {
            String both = cells.get(i - 1).text() + "," + cells.get(i).text();
            if (!cells.get(i - 1).quoted()
                    && !cells.get(i).quoted()
                    && both.matches("-?[1-9][0-9]{0,2}," + (isWider ? "[0-9]" : "0") + "[0-9]{2}")
                    && row.line().text().contains(both)) {
                throw Problem.error(shown(both) + " may be one number, or two cells")
                        .at(row.line())
                        .help("for one number, write " + shown(both.replace(",", "")))
                        .help("for two cells, add the first line `sep=,`");
            }
        }
    }

    private static List<Row> inWords(Source file) {
        List<Row> rows = new ArrayList<>();
        boolean hasTabs = false;
        Span spaced = null;
        for (int number = 1; number <= file.lineCount(); number++) {
            Span line = file.line(number);
            String masked = Separators.masked(line.text());
            Matcher comment = COMMENT.matcher(masked);
            int end = comment.find() ? comment.start() : masked.length();
            String signs = Cells.trim(masked.substring(0, end), "");
            if (signs.contains(",") || signs.contains(";")) {
                throw Problem.error("a comma or a semicolon on this line may part two cells, or stand inside one")
                        .at(line)
                        .help(
                                "if it parts them, end the file's name with `.csv`, or add the first line `sep=,` or `sep=;`")
                        .help("if it stands inside one, put that cell in quotes");
            }
            hasTabs |= signs.contains("\t");
            spaced = spaced == null && SPACED.matcher(signs).matches() ? line : spaced;
            if (hasTabs && spaced != null) {
                throw Problem.error("the cells of this file may be parted by tabs alone, or by any white space")
                        .at(spaced)
                        .help("for tabs alone, end the file's name with `.tsv`")
                        .help("for any white space, replace the tabs with spaces");
            }
            char separator = signs.contains("\t") ? '\t' : ' ';
            for (Row row : Cells.read(line, line.text().substring(0, end), separator)) {
                rows.add(new Row(
                        line,
                        row.cells().stream().filter(cell -> !cell.isBlank()).toList()));
            }
        }
        return rows;
    }

    /** A spreadsheet saves the empty rows and the columns on the right that were ever touched. */
    private static List<List<String>> withoutPadding(List<Row> rows) {
        List<List<Cell>> filled =
                rows.stream().map(Row::cells).filter(cells -> width(cells) > 0).toList();
        int width = filled.size() == 1
                ? Integer.MAX_VALUE
                : filled.stream().mapToInt(Rows::width).max().orElse(0);
        return filled.stream()
                .map(cells -> cells.stream().limit(width).map(Cell::text).toList())
                .toList();
    }

    private static int width(List<Cell> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }
}
