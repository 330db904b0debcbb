package dev.grundy.data;

import static dev.grundy.data.VertexNames.written;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Refuses first lines that may be no part of the graph: its size, or the titles of its columns. */
final class EdgeHeaders {
    private static final Pattern TITLES =
            Pattern.compile("(from|source|src|parent|tail|origin).*\n(to|target|dest|dst|child|head|sink).*"
                    + "|(node|vertex|column|col)[ _]?(1|a)\n\\3[ _]?(2|b)");

    /** Words that title columns, but that may as well name the ends of a path. */
    private static final Pattern LIKELY_TITLES = Pattern.compile(
            "(start|position|state|vertex|node|von|de).*\n(end|option|move|next|successor|neighbo|nach|vers).*"
                    + "|u\nv|i\nj|x\ny|v1\nv2");

    private EdgeHeaders() {}

    /** A contest's {@code n m}, on one line or on two: exactly m edges follow, on at most n vertices. */
    static void refuseCounts(List<EdgeLine> lines) {
        List<EdgeLine> pairs = lines.stream().filter(EdgeLine::isPair).toList();
        if (pairs.isEmpty()) {
            return;
        }
        EdgeLine first = pairs.get(0);
        if (first.gap() != EdgeLine.Gap.ARROW && counts(first.from(), first.to(), pairs.subList(1, pairs.size()))) {
            throw Problem.error("this line may be a header that counts the vertices and the edges, or an edge")
                    .at(first.span())
                    .help("if it is a header, start it with `#`, and put each vertex that has no edge on a line alone")
                    .help("if it is an edge, write it as `" + written(first.from()) + " -> " + written(first.to())
                            + "`");
        }
        if (lines.indexOf(first) == 2) {
            Edge.Vertex n = lines.get(0).from();
            Edge.Vertex m = lines.get(1).from();
            // If both are ends of edges, the two readings have the same vertices.
            if (counts(n, m, pairs) && !(mentions(pairs, n) && mentions(pairs, m))) {
                throw Problem.error("this line and the next may be a header that counts the vertices and the edges,"
                                + " or two vertices")
                        .at(lines.get(0).span())
                        .help("if they are a header, start each with `#`, and put each vertex that has no edge on a"
                                + " line alone, below the edges")
                        .help("if they are vertices, move them below the edges");
            }
        }
    }

    private static boolean counts(Edge.Vertex n, Edge.Vertex m, List<EdgeLine> pairs) {
        if (pairs.isEmpty() || !n.isNumber() || !m.text().equals(Integer.toString(pairs.size()))) {
            return false;
        }
        return verticesOf(pairs).size() <= Double.parseDouble(n.text());
    }

    static void refuseTitles(List<EdgeLine> lines) {
        int index = (int) lines.stream().takeWhile(line -> !line.isPair()).count();
        if (index == lines.size()) {
            return;
        }
        EdgeLine first = lines.get(index);
        if (!mentions(lines.subList(0, index), first.from())
                && mayBeTitles(first, lines.subList(index + 1, lines.size()))) {
            throw Problem.error("this line may be a header, or an edge")
                    .at(first.span())
                    .help("if it is a header, start it with `#`")
                    .help("if it is an edge, put a line before it with `" + written(first.from()) + "` alone");
        }
    }

    private static boolean mayBeTitles(EdgeLine first, List<EdgeLine> rest) {
        Edge.Vertex from = first.from();
        Edge.Vertex to = first.to();
        List<EdgeLine> pairs = rest.stream().filter(EdgeLine::isPair).toList();
        // It alone is not written as a spreadsheet's row.
        boolean standsOut = first.gap() != EdgeLine.Gap.CELL
                && pairs.size() > 1
                && pairs.stream().allMatch(pair -> pair.gap() == EdgeLine.Gap.CELL);
        if (from.isNumber()) {
            // A table whose columns have no titles is often saved with their indices.
            return from.text().equals("0")
                    && to.text().equals("1")
                    && !pairs.isEmpty()
                    && verticesOf(rest).stream().noneMatch(Edge.Vertex::isNumber);
        } else if (to.isNumber() && !standsOut) {
            return false;
        }
        String words = (from.text() + "\n" + to.text()).toLowerCase(Locale.ROOT);
        if (TITLES.matcher(words).matches()) {
            return true;
        }
        if (rest.isEmpty() || mentions(rest, from) || (!to.isNumber() && mentions(rest, to))) {
            return false;
        }
        return standsOut
                || LIKELY_TITLES.matcher(words).matches()
                || rest.stream().flatMap(line -> line.vertices().stream()).allMatch(Edge.Vertex::isNumber);
    }

    private static boolean mentions(List<EdgeLine> lines, Edge.Vertex vertex) {
        return lines.stream().anyMatch(line -> line.vertices().contains(vertex));
    }

    static Set<Edge.Vertex> verticesOf(List<EdgeLine> lines) {
        return lines.stream().flatMap(line -> line.vertices().stream()).collect(Collectors.toSet());
    }
}
