package dev.grundy.parse;

import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import dev.grundy.source.Words;
import dev.grundy.syntax.Edge;
import java.util.ArrayList;
import java.util.List;

/** Cuts one line of an edge list into its vertices. */
final class EdgeLine {
    private final Span line;
    private final String text;
    private final List<String> unquoted = new ArrayList<>(2);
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
        unquoted.forEach(name -> requirePlain(name, vertices.size() == 1));
        return vertices;
    }

    /** Signs that would otherwise become part of a name, as in {@code (1, 2)}, {@code a: b} and {@code a-b}. */
    private void requirePlain(String name, boolean alone) {
        boolean edged = "([{<'‘`".indexOf(name.charAt(0)) >= 0 || ")]}<:".indexOf(name.charAt(name.length() - 1)) >= 0;
        if (edged || (alone && name.chars().anyMatch(c -> isDash(c) || ":|=<>".indexOf(c) >= 0))) {
            throw Problem.error("`" + Words.shorten(name, 40) + "` may be one vertex, or a part of another notation")
                    .at(line)
                    .help("write an edge as `a b`, `a, b` or `a -> b`; put a name with such signs in quotes");
        }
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
        if (!quoted) {
            unquoted.add(name);
        } else if (at < text.length() && !endsWord()) {
            throw Problem.error("a name goes on after its closing quote")
                    .at(line)
                    .help("separate two vertices with a comma");
        }
        // Spreadsheets quote numbers as readily as names, so quotes do not make a number a string.
        boolean isNumber = !name.isEmpty() && name.chars().allMatch(c -> c >= '0' && c <= '9');
        return new Edge.Vertex(name, isNumber);
    }

    private boolean endsWord() {
        return isSeparator(text.charAt(at)) || text.charAt(at) == '#' || arrowLength() > 0;
    }

    private int arrowLength() {
        // A run of dashes is measured once, from its start.
        if (at > 0 && isDash(text.charAt(at - 1)) && isDash(text.charAt(at))) {
            return 0;
        }
        int end = at;
        while (end < text.length() && isDash(text.charAt(end))) {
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

    private static boolean isDash(int c) {
        return "-‐‑‒–—−".indexOf(c) >= 0;
    }
}
