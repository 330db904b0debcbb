package dev.grundy.parse;

import dev.grundy.syntax.Edge;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells when the first pair in an edge list may be the titles of its columns. */
final class EdgeHeaders {
    private static final Pattern TITLES =
            Pattern.compile("(from|source|src|parent|tail|origin).*\n(to|target|dest|dst|child|head|sink).*"
                    + "|(node|vertex|column|col)[ _]?(1|a)\n\\3[ _]?(2|b)");

    /** Words that title columns, but that may as well name the ends of a path. */
    private static final Pattern LIKELY_TITLES = Pattern.compile(
            "(start|position|state|vertex|node|von|de).*\n(end|option|move|next|successor|neighbo|nach|vers).*");

    private EdgeHeaders() {}

    /**
     * Whether the edge at an index, before which are only lone vertices, may be a header or a title.
     *
     * @param standsOut whether it alone is not written as a spreadsheet's row
     */
    static boolean mayBeHeader(List<Edge> edges, int index, boolean standsOut) {
        Edge.Vertex from = edges.get(index).from();
        Edge.Vertex to = Objects.requireNonNull(edges.get(index).to());
        if (from.isNumber() || (to.isNumber() && !standsOut) || mentions(edges.subList(0, index), from)) {
            return false;
        }
        String words = (from.text() + "\n" + to.text()).toLowerCase(Locale.ROOT);
        if (TITLES.matcher(words).matches()) {
            return true;
        }
        List<Edge> rest = edges.subList(index + 1, edges.size());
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
