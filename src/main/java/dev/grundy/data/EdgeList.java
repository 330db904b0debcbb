package dev.grundy.data;

import static dev.grundy.data.VertexNames.shown;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The formats that are read word by word: the plain edge list, and the two of NetworkX. */
final class EdgeList {
    /** A dictionary of attributes, or weights; and then any comment. */
    private static final Pattern DATA =
            Pattern.compile("(?:\\{.*\\}|(?:[-+.]*+(?:[0-9][-+.0-9eE]*+|inf|nan)[\\h,;]*+)++)[\\h,;]*+(?:#.*)?");

    private static final Pattern SPACED_NAME = Pattern.compile("\\p{L} +[\\p{L}\\p{N}]");

    private EdgeList() {}

    /** Each line is {@code a b}, {@code a, b}, {@code a -> b} or {@code a}. */
    static List<EdgeLine> plain(Source file) {
        List<EdgeLine> lines = new ArrayList<>();
        List<LineScanner.Hash> hashes = new ArrayList<>();
        for (int number = 1; number <= file.lineCount(); number++) {
            LineScanner scanner = new LineScanner(file.line(number), /* endsAtPair= */ true);
            add(pair(scanner), lines);
            hashes.addAll(scanner.hashes());
        }
        if (!hashes.isEmpty()) {
            refuseDoubtful(hashes, EdgeHeaders.verticesOf(lines));
        }
        EdgeHeaders.refuseCounts(lines);
        EdgeHeaders.refuseTitles(lines);
        return lines;
    }

    /** A comment is in doubt if names have a {@code #} too, and a name if it is a vertex without its {@code #}. */
    private static void refuseDoubtful(List<LineScanner.Hash> hashes, Set<Edge.Vertex> vertices) {
        boolean inNames = vertices.stream().anyMatch(vertex -> vertex.text().contains("#"));
        for (LineScanner.Hash hash : hashes) {
            if (hash.isComment() ? inNames : vertices.contains(VertexNames.vertex(hash.before()))) {
                throw hashWithTwoReadings(hash.line());
            }
        }
    }

    /** Each edge may have data after it, which play has no use for. */
    static List<EdgeLine> withData(Source file) {
        List<EdgeLine> lines = new ArrayList<>();
        for (int number = 1; number <= file.lineCount(); number++) {
            LineScanner scanner = new LineScanner(file.line(number), /* endsAtPair= */ false);
            EdgeLine line = scanner.read(2);
            String rest = scanner.rest();
            // Words after two names may be the rest of names with spaces, which NetworkX writes without quotes.
            if (!rest.isEmpty()
                    && !DATA.matcher(rest).matches()
                    && !(line.from().isNumber() && line.to().isNumber() && !rest.contains("{"))) {
                throw Problem.error(shown(rest) + " may be data of the edge, or belong to its vertices")
                        .at(line.span())
                        .help("put data in braces, as in `a b {red}`")
                        .help("put a name with spaces in quotes, and start a header with `#`");
            }
            add(line, lines);
        }
        EdgeHeaders.refuseTitles(lines);
        return lines;
    }

    /** Each line is a vertex and its out-neighbours. */
    static List<EdgeLine> adjacency(Source file) {
        List<EdgeLine> lines = new ArrayList<>();
        for (int number = 1; number <= file.lineCount(); number++) {
            add(new LineScanner(file.line(number), /* endsAtPair= */ false).read(Integer.MAX_VALUE), lines);
        }
        refuseNamesWithSpaces(lines);
        return lines;
    }

    /** NetworkX writes such names without quotes, and leaves it to another separator to tell them apart. */
    private static void refuseNamesWithSpaces(List<EdgeLine> lines) {
        for (EdgeLine line : lines) {
            String signs = Separators.masked(line.span().text())
                    .replaceFirst("(?:^|\\h)#.*", "")
                    .strip();
            if (line.vertices().size() > 2
                    && Separators.isParted(signs)
                    && SPACED_NAME.matcher(signs).find()) {
                throw Problem.error("a space on this line may part two vertices, or stand inside a name")
                        .at(line.span())
                        .help("if it parts them, use only spaces between vertices")
                        .help("if it stands inside a name, put the name in quotes");
            }
        }
    }

    /** A line of a plain list. */
    static EdgeLine pair(LineScanner scanner) {
        EdgeLine line = scanner.read(Integer.MAX_VALUE);
        if (line.vertices().size() > 2) {
            throw Problem.error("a line of an edge list has one or two vertices, and this has "
                            + line.vertices().size() + ": the third may be a weight, or a neighbour")
                    .at(line.span())
                    .help("for weights, end the file's name with `.edgelist`")
                    .help("for neighbours, end it with `.adjlist`, or put each edge on a line of its own")
                    .help("put a name with spaces or commas in quotes, and start a title with `#`");
        }
        return line;
    }

    static Problem hashWithTwoReadings(Span line) {
        return Problem.error("a `#` on this line may start a comment, or be part of a name")
                .at(line)
                .help("for a comment, put a space on each side of the `#`")
                .help("for a name, put the name in quotes");
    }

    private static void add(EdgeLine line, List<EdgeLine> lines) {
        if (!line.vertices().isEmpty()) {
            lines.add(line);
        }
    }
}
