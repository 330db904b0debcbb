package dev.grundy.lang.parse;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a first pair in an edge list that may be no edge: the titles of its columns, or its size. */
final class EdgeHeaders {
    private static final Pattern TITLES =
            Pattern.compile("(from|source|src|parent|tail|origin).*\n(to|target|dest|dst|child|head|sink).*"
                    + "|(node|vertex|column|col)[ _]?(1|a)\n\\3[ _]?(2|b)");

    /** Words that title columns, but that may as well name the ends of a path. */
    private static final Pattern LIKELY_TITLES = Pattern.compile(
            "(start|position|state|vertex|node|von|de).*\n(end|option|move|next|successor|neighbo|nach|vers).*");

    /** The first pair: its index among the edges, before which are only lone vertices. */
    private record First(int index, Span line, EdgeLine.Gap gap) {}

    private final List<Edge> edges;
    private @Nullable First first;
    private int laterPairs;
    private int laterPairsInCells;

    /** Watches a list to which the edges are added as they are read. */
    EdgeHeaders(List<Edge> edges) {
        this.edges = edges;
    }

    /** Tells of a pair that is about to be added. */
    void notePair(Span line, EdgeLine.Gap gap) {
        if (first == null) {
            first = new First(edges.size(), line, gap);
        } else {
            laterPairs++;
            laterPairsInCells += gap == EdgeLine.Gap.CELL ? 1 : 0;
        }
    }

    void refuseAny() {
        if (first == null) {
            return;
        }
        Edge.Vertex from = edges.get(first.index).from();
        Edge.Vertex to = Objects.requireNonNull(edges.get(first.index).to());
        List<Edge> rest = edges.subList(first.index + 1, edges.size());
        if (first.gap != EdgeLine.Gap.ARROW && mayBeCounts(from, to, rest)) {
            throw Problem.error("this line may be a header that counts the vertices and the edges, or an edge")
                    .at(first.line)
                    .help("if it is a header, start it with `#`, and put each vertex that has no edge on a line alone")
                    .help("if it is an edge, write it as `" + from.text() + " -> " + to.text() + "`");
        }
        boolean standsOut = first.gap != EdgeLine.Gap.CELL && laterPairs > 1 && laterPairsInCells == laterPairs;
        if (!mentions(edges.subList(0, first.index), from) && mayBeTitles(from, to, rest, standsOut)) {
            throw Problem.error("this line may be a header, or an edge")
                    .at(first.line)
                    .help("if it is a header, start it with `#`")
                    .help("if it is an edge, put a line before it with `" + from.text() + "` alone");
        }
    }

    /** A contest's {@code n m}: exactly m edges follow, on at most n vertices. */
    private boolean mayBeCounts(Edge.Vertex n, Edge.Vertex m, List<Edge> rest) {
        if (laterPairs == 0 || !n.isNumber() || !m.text().equals(Integer.toString(laterPairs))) {
            return false;
        }
        long vertices = rest.stream()
                .filter(edge -> edge.to() != null)
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .distinct()
                .count();
        return vertices <= Double.parseDouble(n.text());
    }

    /** The pair {@code standsOut} if it alone is not written as a spreadsheet's row. */
    private static boolean mayBeTitles(Edge.Vertex from, Edge.Vertex to, List<Edge> rest, boolean standsOut) {
        if (from.isNumber() || (to.isNumber() && !standsOut)) {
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
                || rest.stream().allMatch(EdgeHeaders::isNumeric);
    }

    private static boolean mentions(List<Edge> edges, Edge.Vertex vertex) {
        return edges.stream().anyMatch(edge -> vertex.equals(edge.from()) || vertex.equals(edge.to()));
    }

    private static boolean isNumeric(Edge edge) {
        Edge.Vertex to = edge.to();
        return edge.from().isNumber() && (to == null || to.isNumber());
    }
}
