package dev.grundy.data;

import static dev.grundy.data.VertexNames.shown;

import dev.grundy.data.Cells.Cell;
import dev.grundy.data.TableComments.Code;
import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edges in a CSV or TSV file. A file or a line that is not written in cells is read as a plain list is. */
final class EdgeTable {
    /** An arrow, or a curly quote, which CSV does not know. */
    private static final Pattern LISTED = Pattern.compile("[-‐-—−]>|→|(?<![^\\h,;])[“”]");

    /** A spreadsheet puts such a number in quotes of its own accord. */
    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(?:,[0-9]{3})++");

    /** A line with its filled cells; there are none if it is not written in cells. */
    private record Row(Code code, List<Cell> cells) {}

    private EdgeTable() {}

    static List<EdgeLine> read(Source file) {
        String declared = Separators.declared(file);
        List<Code> codes = IntStream.rangeClosed(declared.isEmpty() ? 1 : 2, file.lineCount())
                .mapToObj(number -> TableComments.strip(file.line(number)))
                .filter(code ->
                        !Cells.trim(code.masked(), Separators.ALL + declared).isEmpty())
                .toList();
        String separator = declared.isEmpty() ? separator(file, codes) : declared;
        List<Row> rows = new ArrayList<>();
        for (Code code : codes) {
            if (code.isDoubtful()) {
                throw EdgeList.hashWithTwoReadings(code.line());
            }
            rows.add(new Row(code, separator.length() == 1 ? cells(code, separator.charAt(0)) : List.of()));
        }
        if (declared.isEmpty() && rows.stream().allMatch(row -> row.cells.size() < 2)) {
            return EdgeList.plain(file);
        }
        List<EdgeLine> lines = lines(rows);
        refuseCommented(rows, lines);
        refuseLoneWords(rows, lines);
        EdgeHeaders.refuseCounts(lines);
        EdgeHeaders.refuseTitles(lines);
        return lines;
    }

    /** One sign, if the file is a table. */
    private static String separator(Source file, List<Code> codes) {
        List<String> rows = codes.stream()
                .map(code -> code.masked().stripLeading())
                .filter(row -> !isListed(row))
                .toList();
        StringBuilder signs = new StringBuilder();
        for (char sign : Separators.possible(file, rows).toCharArray()) {
            // A sign may only end each line, and beside another sign, a tab only lines up the columns.
            if (rows.stream().anyMatch(row -> Cells.trim(row, Separators.ALL).indexOf(sign) >= 0)
                    && (sign != '\t' || signs.isEmpty())) {
                signs.append(sign);
            }
        }
        return signs.toString();
    }

    static boolean isListed(String masked) {
        return LISTED.matcher(masked).find();
    }

    private static List<Cell> cells(Code code, char separator) {
        String[] parts = code.masked().stripLeading().split(Pattern.quote(String.valueOf(separator)), -1);
        // As in `"a b" c`, where the quotes are not those of a cell.
        boolean quotesWords = Stream.of(parts)
                .anyMatch(part -> part.contains("\"\"") && !part.trim().matches("\"+"));
        if (parts.length == 1 || quotesWords || isListed(code.masked())) {
            return List.of();
        }
        return Cells.read(code.line(), code.text(), separator).stream()
                .flatMap(row -> row.cells().stream())
                .map(cell -> cell.quoted() ? cell : new Cell(Cells.trim(cell.text(), Separators.ALL), false))
                .filter(cell -> !cell.text().isEmpty())
                .toList();
    }

    private static List<EdgeLine> lines(List<Row> rows) {
        Set<String> names =
                rows.stream().flatMap(row -> row.cells.stream()).map(Cell::text).collect(Collectors.toSet());
        List<EdgeLine> lines = new ArrayList<>();
        List<EdgeLine> spaced = new ArrayList<>();
        for (Row row : rows) {
            String whole = Cells.trim(row.code.text(), "");
            if (!row.cells.isEmpty()) {
                lines.add(line(row));
            } else if (names.contains(whole) && !isListed(whole)) {
                lines.add(new EdgeLine(row.code.line(), List.of(VertexNames.vertex(whole)), EdgeLine.Gap.CELL));
            } else {
                EdgeLine line = EdgeList.pair(new LineScanner(row.code.line(), /* endsAtPair= */ false));
                lines.add(line);
                if (line.isPair() && line.gap() == EdgeLine.Gap.SPACE && !whole.contains("\"")) {
                    spaced.add(line);
                }
            }
        }
        refuseSpaced(spaced, lines);
        return lines;
    }

    private static EdgeLine line(Row row) {
        if (row.cells.size() > 2) {
            throw Problem.error("a row of edges has one or two cells, and this has " + row.cells.size()
                            + ": the third may be a weight, or a neighbour")
                    .at(row.code.line())
                    .help(
                            "for weights, write `digraph ([(r[0], r[1]) for r in rows(FILE) if len(r) > 1 and str(r[1]) != \"\"])`")
                    .help(
                            "for neighbours, write `digraph ([(r[0], v) for r in rows(FILE) for v in r[1..] if str(v) != \"\"])`")
                    .help("FILE is the file's name in quotes; `rows(FILE)[1..]` leaves out a header");
        }
        for (Cell cell : row.cells) {
            if (cell.quoted() && THOUSANDS.matcher(cell.text()).matches()) {
                throw Problem.error(shown(cell.text()) + " may be a number, or a name")
                        .at(row.code.line())
                        .help("for a number, write " + shown(cell.text().replace(",", "")))
                        .help("for a name, keep the quotes and write its edges with arrows, as in `\"1,000\" -> b`");
            }
            if (!cell.quoted()) {
                VertexNames.requirePlain(cell.text(), /* alone= */ false, row.code.line());
            }
        }
        List<Edge.Vertex> vertices =
                row.cells.stream().map(cell -> VertexNames.vertex(cell.text())).toList();
        return new EdgeLine(row.code.line(), vertices, EdgeLine.Gap.CELL);
    }

    /** Among rows of cells, lines such as {@code a b} are edges only if they meet the rest of the graph. */
    private static void refuseSpaced(List<EdgeLine> spaced, List<EdgeLine> lines) {
        Set<Edge.Vertex> ends = EdgeHeaders.verticesOf(spaced);
        if (!spaced.isEmpty()
                && spaced.stream()
                        .noneMatch(line -> line.from().isNumber() && line.to().isNumber())
                && lines.stream()
                        .filter(line -> !line.isPair() || line.gap() != EdgeLine.Gap.SPACE)
                        .noneMatch(line -> line.vertices().stream().anyMatch(ends::contains))) {
            throw threeReadings(
                    spaced.get(0).span(),
                    spaced.get(0).from().text(),
                    spaced.get(0).to().text());
        }
    }

    /** A cell such as {@code b #2}, where {@code b} is a vertex too. */
    private static void refuseCommented(List<Row> rows, List<EdgeLine> lines) {
        Set<Edge.Vertex> vertices = EdgeHeaders.verticesOf(lines);
        for (Row row : rows) {
            for (Cell cell : row.cells) {
                int hash = cell.quoted() ? -1 : cell.text().indexOf('#');
                String name = Cells.trim(cell.text().substring(0, Math.max(0, hash)), "");
                if (hash > 0
                        && cell.text().indexOf(' ', name.length()) >= 0
                        && vertices.contains(VertexNames.vertex(name))) {
                    throw EdgeList.hashWithTwoReadings(row.code.line());
                }
            }
        }
    }

    /**
     * A lone cell of several words that no edge has. Above the first edge it may be a title, and where it has a word
     * that is a vertex, it may be an edge with a separator after it.
     */
    private static void refuseLoneWords(List<Row> rows, List<EdgeLine> lines) {
        Set<Edge.Vertex> ends =
                EdgeHeaders.verticesOf(lines.stream().filter(EdgeLine::isPair).toList());
        boolean isAbove = true;
        for (int i = 0; i < lines.size(); i++) {
            isAbove &= !lines.get(i).isPair();
            List<Cell> cells = rows.get(i).cells;
            if (cells.size() == 1
                    && !cells.get(0).quoted()
                    && !ends.contains(lines.get(i).from())) {
                List<String> words = List.of(cells.get(0).text().split("[\\h,;]+", 2));
                if (words.size() == 2
                        && (isAbove || words.stream().map(VertexNames::vertex).anyMatch(ends::contains))) {
                    throw threeReadings(lines.get(i).span(), words.get(0), words.get(1));
                }
            }
        }
    }

    private static Problem threeReadings(Span line, String from, String to) {
        return Problem.error("this line may be a header, one vertex, or an edge")
                .at(line)
                .help("if it is a header, start it with `#`")
                .help("if it is one vertex, put its name in quotes")
                .help("if it is an edge, write " + shown(from + " -> " + VertexNames.written(VertexNames.vertex(to))));
    }
}
