package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Span;
import java.util.List;

/** A line of a file that names a vertex, and then any of its out-neighbours. */
record EdgeLine(Span span, List<Edge.Vertex> vertices, Gap gap) {
    /** What stands after the first vertex. Of several, the last of these counts. */
    enum Gap {
        SPACE,
        /** What parts the cells of a spreadsheet's row. */
        CELL,
        ARROW
    }

    Edge.Vertex from() {
        return vertices.get(0);
    }

    Edge.Vertex to() {
        return vertices.get(1);
    }

    boolean isPair() {
        return vertices.size() == 2;
    }
}
