package dev.grundy.lang.parse;

import static dev.grundy.lang.parse.GrundyParser.*;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Reads the edges of a digraph from between its braces. */
final class EdgeLists {
    private EdgeLists() {}

    static List<Edge> written(Source source, List<PathContext> paths) {
        List<Edge> edges = new ArrayList<>();
        for (PathContext path : paths) {
            List<VerticesContext> groups = path.vertices();
            Edge.Vertex from = null;
            for (int i = 0; i < groups.size(); i++) {
                List<VertexContext> group = groups.get(i).vertex();
                if (group.size() > 1 && i + 1 < groups.size()) {
                    String a = group.get(0).getText();
                    String b = group.get(group.size() - 1).getText();
                    String c = groups.get(i + 1).getStart().getText();
                    throw Problem.error("a comma before an arrow can be read in two ways")
                            .at(Tokens.span(source, groups.get(i)))
                            .help("if only " + b + " leads to " + c + ", write `" + a + "; " + b + " -> " + c + "`")
                            .help("if both do, write `" + a + " -> " + c + "; " + b + " -> " + c + "`");
                }
                Edge.Vertex to = null;
                for (VertexContext vertex : group) {
                    to = vertex(vertex, Tokens.span(source, vertex));
                    edges.add(from == null ? new Edge(to, null) : new Edge(from, to));
                }
                from = to;
            }
        }
        return edges;
    }

    private static Edge.Vertex vertex(VertexContext c, Span span) {
        if (c.NUMBER() == null) {
            return new Edge.Vertex(
                    c.NAME() != null
                            ? Literals.name(span).text()
                            : Literals.string(span).value(),
                    false);
        }
        Expr.Numeral number = Literals.number(span);
        if (!number.denominator().equals(BigInteger.ONE)) {
            throw Problem.error("a vertex is a name, a natural number or a string")
                    .at(span)
                    .help("put it in quotes: `\"" + span.text() + "\"`");
        }
        return new Edge.Vertex(number.numerator().toString(), true);
    }
}
