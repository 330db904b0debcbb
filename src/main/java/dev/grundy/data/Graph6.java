package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** McKay's graph6: the number of vertices, then the upper triangle of the matrix by columns, in six bits a letter. */
final class Graph6 {
    private static final String HEADER = ">>graph6<<";
    private static final char ZERO = '?';
    private static final char WIDE = '~';

    private Graph6() {}

    static GraphFile.Graph read(Source file) {
        List<Span> lines = IntStream.rangeClosed(1, file.lineCount())
                .mapToObj(file::line)
                .filter(line -> !code(line).isEmpty())
                .limit(2)
                .toList();
        if (lines.isEmpty()) {
            throw Problem.error("`" + file.name() + "` has no graph");
        }
        lines.forEach(Graph6::requireLetters);
        if (lines.size() > 1) {
            throw Problem.error("a second graph starts here, and only one can be read from a file")
                    .at(lines.get(1))
                    .help("put each line in a file of its own");
        }
        return new GraphFile.Graph(edges(lines.get(0)), lines.get(0));
    }

    private static String code(Span line) {
        String text = Cells.trim(line.text(), "");
        return text.startsWith(HEADER) ? text.substring(HEADER.length()) : text;
    }

    private static void requireLetters(Span line) {
        if (!code(line).chars().allMatch(c -> c >= ZERO && c <= WIDE)) {
            throw Problem.error("this line is not graph6, which has only the characters from `?` to `~`")
                    .at(line)
                    .help(
                            "nauty's `copyg -g` turns sparse6 into graph6; for a list of edges, use the extension `.txt`");
        }
    }

    private static List<Edge> edges(Span line) {
        String code = code(line);
        // From 63 vertices on, the number takes three letters. Those that take six are too many for a file.
        int start = code.charAt(0) == WIDE ? Math.min(4, code.length()) : 1;
        int order = code.substring(start > 1 ? 1 : 0, start).chars().reduce(0, (high, c) -> high << 6 | (c - ZERO));
        long length = start + ((long) order * (order - 1) / 2 + 5) / 6;
        if (code.length() != length) {
            throw Problem.error("a graph6 line for this number of vertices, " + order + ", has "
                            + English.count(length, "character") + ", and this has " + English.grouped(code.length()))
                    .at(line)
                    .help("copy the line again, whole");
        }
        List<Edge.Vertex> vertices = IntStream.range(0, order)
                .mapToObj(number -> new Edge.Vertex(Integer.toString(number), true))
                .toList();
        List<Edge> edges = new ArrayList<>();
        int bit = 0;
        for (int high = 0; high < order; high++) {
            edges.add(new Edge(vertices.get(high), null));
            for (int low = 0; low < high; low++, bit++) {
                if (((code.charAt(start + bit / 6) - ZERO) & (32 >> (bit % 6))) != 0) {
                    edges.add(new Edge(vertices.get(low), vertices.get(high)));
                }
            }
            GraphFile.requireEdges(edges.size());
        }
        return edges;
    }
}
