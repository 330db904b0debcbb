package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.tree.ParseTree;
import org.graphper.parser.grammar.DOTParser.A_listContext;
import org.graphper.parser.grammar.DOTParser.Attr_listContext;
import org.graphper.parser.grammar.DOTParser.Edge_stmtContext;
import org.graphper.parser.grammar.DOTParser.EdgeopContext;
import org.graphper.parser.grammar.DOTParser.GraphContext;
import org.graphper.parser.grammar.DOTParser.Node_idContext;
import org.graphper.parser.grammar.DOTParser.StmtContext;
import org.graphper.parser.grammar.DOTParser.Stmt_listContext;
import org.graphper.parser.grammar.DOTParser.SubgraphContext;
import org.jspecify.annotations.Nullable;

/** The vertices and edges of a Graphviz file. A vertex is known by its identifier, whatever its label or port. */
final class Dot {
    /** A graph or a subgraph. One with a name may be opened again. */
    private static final class Scope {
        final @Nullable Scope outer;
        final Set<Edge.Vertex> vertices = new LinkedHashSet<>();
        final Map<String, String> edgeDefaults = new HashMap<>();
        final Map<String, Scope> named = new HashMap<>();

        Scope(@Nullable Scope outer) {
            this.outer = outer;
        }

        String edgeDefault(String attribute) {
            return edgeDefaults.getOrDefault(attribute, outer == null ? "" : outer.edgeDefault(attribute));
        }
    }

    private final DotSyntax syntax;
    private final boolean directed;
    private final List<Edge> edges = new ArrayList<>();

    private Dot(DotSyntax syntax, boolean directed) {
        this.syntax = syntax;
        this.directed = directed;
    }

    static GraphFile.Graph read(Source file) {
        DotSyntax syntax = new DotSyntax(file);
        List<GraphContext> graphs = syntax.graphs();
        if (graphs.size() > 1) {
            throw Problem.error("a second graph starts here, and only one can be read from a file")
                    .at(file.line(syntax.span(graphs.get(1)).line()))
                    .help("put each graph in a file of its own, or all the edges in one graph");
        }
        GraphContext graph = graphs.get(0);
        Dot dot = new Dot(syntax, graph.DIGRAPH() != null);
        dot.statements(graph.stmt_list(), new Scope(null));
        return new GraphFile.Graph(
                dot.edges, dot.directed ? null : file.line(syntax.span(graph).line()));
    }

    /** The parser ends a statement at a comma, but in Graphviz {@code a, b -> c, d} is one. */
    private void statements(Stmt_listContext list, Scope scope) {
        List<StmtContext> joined = new ArrayList<>();
        for (int i = 0; i < list.getChildCount(); i++) {
            if (list.getChild(i) instanceof StmtContext statement) {
                joined.add(statement);
                boolean goesOn = i + 2 < list.getChildCount() && ",".equals(sign(list.getChild(i + 1)));
                if (!goesOn) {
                    joined(joined, scope);
                    joined.clear();
                }
            }
        }
    }

    private static @Nullable String sign(ParseTree part) {
        return part instanceof StmtContext ? null : part.getText();
    }

    private void joined(List<StmtContext> statements, Scope scope) {
        if (statements.stream().allMatch(statement -> statement.edge_stmt() == null)) {
            statements.forEach(statement -> declaration(statement, scope));
            return;
        }
        List<List<Set<Edge.Vertex>>> ends = new ArrayList<>(List.of(new ArrayList<>()));
        Attr_listContext attributes = null;
        for (StmtContext statement : statements) {
            Edge_stmtContext path = statement.edge_stmt();
            if (attributes != null || (path == null ? statement.node_stmt() == null : ends.size() > 1)) {
                throw Problem.error("the comma beside this may end a statement, or add a vertex to an edge's end")
                        .at(syntax.span(statement))
                        .help("end a statement with `;`, and put several vertices in braces: `a -> {b c}; d -> e`");
            }
            ends.get(ends.size() - 1).add(end(statement.getChild(0).getChild(0), scope));
            attributes = path == null ? statement.node_stmt().attr_list() : path.attr_list();
            for (ParseTree part : path == null ? List.<ParseTree>of() : path.edgeRHS().children) {
                if (!(part instanceof EdgeopContext)) {
                    ends.add(new ArrayList<>(List.of(end(part, scope))));
                }
            }
        }
        refuseOtherPicture(attributes(attributes), scope, statements.get(statements.size() - 1));
        for (int i = 1; i < ends.size(); i++) {
            connect(union(ends.get(i - 1)), union(ends.get(i)));
        }
    }

    private static List<Edge.Vertex> union(List<Set<Edge.Vertex>> groups) {
        return groups.stream().flatMap(Set::stream).toList();
    }

    private void connect(List<Edge.Vertex> tails, List<Edge.Vertex> heads) {
        GraphFile.requireEdges(edges.size() + (long) tails.size() * heads.size());
        tails.forEach(tail -> heads.forEach(head -> edges.add(new Edge(tail, head))));
    }

    private void declaration(StmtContext statement, Scope scope) {
        if (statement.node_stmt() != null) {
            end(statement.node_stmt().node_id(), scope);
        } else if (statement.subgraph() != null) {
            end(statement.subgraph(), scope);
        } else if (statement.attr_stmt() != null && statement.attr_stmt().EDGE() != null) {
            scope.edgeDefaults.putAll(attributes(statement.attr_stmt().attr_list()));
        }
    }

    /** Reads a vertex or a subgraph, and gives its vertices. */
    private Set<Edge.Vertex> end(ParseTree part, Scope scope) {
        if (part instanceof SubgraphContext subgraph) {
            Scope inner = subgraph.id_() == null
                    ? new Scope(scope)
                    : scope.named.computeIfAbsent(syntax.text(subgraph.id_()), name -> new Scope(scope));
            statements(subgraph.stmt_list(), inner);
            scope.vertices.addAll(inner.vertices);
            return inner.vertices;
        }
        String name = syntax.text(((Node_idContext) part).id_());
        // Graphviz keeps 011 and 11 apart.
        Edge.Vertex vertex =
                new Edge.Vertex(name, VertexNames.isDigits(name) && (name.length() == 1 || name.charAt(0) != '0'));
        if (scope.vertices.add(vertex)) {
            edges.add(new Edge(vertex, null));
        }
        return Set.of(vertex);
    }

    private Map<String, String> attributes(@Nullable Attr_listContext lists) {
        Map<String, String> attributes = new HashMap<>();
        for (A_listContext list : lists == null ? List.<A_listContext>of() : lists.a_list()) {
            var words = list.id_();
            for (int i = 0; i + 1 < words.size(); i += 2) {
                attributes.put(syntax.text(words.get(i)), syntax.text(words.get(i + 1)));
            }
        }
        return attributes;
    }

    /** Some attributes make the picture show another edge than the text does. */
    private void refuseOtherPicture(Map<String, String> attributes, Scope scope, StmtContext statement) {
        String direction = attributes.getOrDefault("dir", scope.edgeDefault("dir"));
        if (direction.equals("back") || (directed && (direction.equals("both") || direction.equals("none")))) {
            throw Problem.error("`dir=" + direction + "` draws this edge in another way than it is written")
                    .at(syntax.span(statement))
                    .help("if the move goes as it is written, take out `dir=" + direction + "`")
                    .help("if it goes as it is drawn, take that out too, and write an arrow for each way that it goes");
        }
        if (attributes.getOrDefault("style", scope.edgeDefault("style")).contains("invis")) {
            throw Problem.error("this edge is invisible, so it may be a move, or only serve the layout")
                    .at(syntax.span(statement))
                    .help("if it is a move, take out `style=invis`")
                    .help("if it is not, put `//` before it, on a line of its own");
        }
    }
}
