package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The graph in a file, whose extension gives its format. */
public final class GraphFile {
    /** DOT and graph6 can pack more than memory holds in a small file. */
    private static final int MOST_EDGES = 20_000_000;

    private static final Pattern BRACE = Pattern.compile("(?m)^(?!\\h*+(?:#|//))[^{\\n]*+\\{");

    /** What a reader found, with the text that calls it {@code undirected}, if any does. */
    record Graph(List<Edge> edges, @Nullable Span undirected) {}

    private GraphFile() {}

    /** The edges and the lone vertices of a digraph. */
    public static List<Edge> digraph(Source file) {
        Graph graph = read(file);
        if (graph.undirected != null) {
            String pairs = "[(u, v) for (u, v) in edges(FILE) if len({u, v}) == 2]";
            throw Problem.error("this graph is undirected, so its edges do not say which way a move goes")
                    .at(graph.undirected)
                    .help("start with `let pairs = " + pairs + "`, with the file's name in quotes for FILE")
                    .help("to move from the first end of an edge to the second, write `digraph (pairs)`")
                    .help("to move either way, write `loopy(digraph (pairs + [(v, u) for (u, v) in pairs]))`");
        }
        if (graph.edges.isEmpty()) {
            throw Problem.error("`" + file.name() + "` has no edge and no vertex")
                    .help("put an edge on each line, as `a b`, `a, b` or `a -> b`");
        }
        return graph.edges;
    }

    /**
     * The edges that have two ends. An isolated vertex of an undirected graph is a loop, as the library's games write
     * it. In a digraph a loop would be a move, so there it is left out.
     */
    public static List<Edge> edges(Source file) {
        Graph graph = read(file);
        Set<Edge> pairs = new LinkedHashSet<>();
        for (Edge edge : graph.edges) {
            if (edge.to() != null && !(graph.undirected != null && pairs.contains(new Edge(edge.to(), edge.from())))) {
                pairs.add(edge);
            }
        }
        if (pairs.isEmpty() && graph.undirected == null && !graph.edges.isEmpty()) {
            throw Problem.error("`" + file.name() + "` has vertices, but no edge")
                    .at(file.line(1))
                    .help("if it is in another format, give it that format's extension, such as `.g6`")
                    .help("if the graph has no edge, write `{}` in place of `edges(...)`");
        } else if (graph.undirected != null) {
            Set<Edge.Vertex> ends = new HashSet<>();
            for (Edge pair : pairs) {
                ends.add(pair.from());
                ends.add(pair.to());
            }
            for (Edge edge : graph.edges) {
                if (ends.add(edge.from())) {
                    pairs.add(new Edge(edge.from(), edge.from()));
                }
            }
        }
        return List.copyOf(pairs);
    }

    private static Graph read(Source source) {
        Source file = source.asData();
        return switch (file.extension()) {
            case "g6" -> Graph6.read(file);
            // Without the braces of a graph, it is a list of lines such as `a -> b`.
            case "dot", "gv" -> BRACE.matcher(file.text()).find() ? Dot.read(file) : listed(EdgeList.plain(file));
            case "csv", "tsv" -> listed(EdgeTable.read(file));
            case "edgelist" -> listed(EdgeList.withData(file));
            case "adjlist" -> listed(EdgeList.adjacency(file));
            default -> listed(EdgeList.plain(file));
        };
    }

    private static Graph listed(List<EdgeLine> lines) {
        VertexNames.refuseMerged(lines);
        List<Edge> edges = new ArrayList<>();
        for (EdgeLine line : lines) {
            if (line.vertices().size() == 1) {
                edges.add(new Edge(line.from(), null));
            }
            line.vertices().stream().skip(1).forEach(to -> edges.add(new Edge(line.from(), to)));
        }
        return new Graph(edges, null);
    }

    static void requireEdges(long count) {
        if (count > MOST_EDGES) {
            throw Problem.limit("the limit for a graph in a file is " + English.count(MOST_EDGES, "edge"));
        }
    }
}
