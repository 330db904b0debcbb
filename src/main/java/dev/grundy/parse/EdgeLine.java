package dev.grundy.parse;

import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import dev.grundy.syntax.Edge;
import java.util.ArrayList;
import java.util.List;

/** Cuts one line of an edge list into its vertices. */
final class EdgeLine {
    private final Span line;
    private final String text;
    private int at;

    EdgeLine(Span line) {
        this.line = line;
        this.text = line.text();
    }

    List<Edge.Vertex> vertices() {
        List<Edge.Vertex> vertices = new ArrayList<>(2);
        if (text.stripLeading().startsWith("//")) {
            return vertices;
        }
        boolean owesVertex = false;
        while (at < text.length() && text.charAt(at) != '#') {
            if (arrowLength() > 0) {
                if (vertices.isEmpty()) {
                    throw halfEdge();
                }
                at += arrowLength();
                owesVertex = true;
            } else if (isSeparator(text.charAt(at))) {
                at++;
            } else {
                vertices.add(vertex());
                owesVertex = false;
            }
        }
        if (owesVertex) {
            throw halfEdge();
        }
        return vertices;
    }

    private Edge.Vertex vertex() {
        boolean quoted = isQuote(text.charAt(at));
        int start = quoted ? ++at : at;
        while (at < text.length() && !(quoted ? isQuote(text.charAt(at)) : endsWord())) {
            at++;
        }
        String name = text.substring(start, at);
        if (quoted && at++ == text.length()) {
            throw Problem.error("a quote on this line is never closed").at(line).help("add the missing `\"`");
        }
        // Spreadsheets quote numbers as readily as names, so quotes do not make a number a string.
        boolean isNumber = !name.isEmpty() && name.chars().allMatch(c -> c >= '0' && c <= '9');
        return new Edge.Vertex(name, isNumber);
    }

    private boolean endsWord() {
        return isSeparator(text.charAt(at)) || text.charAt(at) == '#' || arrowLength() > 0;
    }

    private int arrowLength() {
        int end = at;
        while (end < text.length() && "-–—−".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return end > at && text.startsWith(">", end) ? end + 1 - at : text.startsWith("→", at) ? 1 : 0;
    }

    private Problem halfEdge() {
        return Problem.error("an arrow needs a vertex on each side").at(line).help("write `a -> b`, or `a` alone");
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == ';' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '“' || c == '”';
    }
}
