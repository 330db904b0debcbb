package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Cuts a line into vertices at white space, commas, semicolons and arrows. */
final class LineScanner {
    /** A {@code #} between a name and more words, and how it was read. */
    record Hash(Span line, String before, boolean isComment) {}

    private final Span line;
    private final String text;
    private final boolean endsAtPair;
    private final List<Edge.Vertex> vertices = new ArrayList<>(2);
    private final List<String> unquoted = new ArrayList<>(2);
    private final List<Hash> hashes = new ArrayList<>(0);
    private EdgeLine.Gap gap = EdgeLine.Gap.SPACE;
    private int at;

    /**
     * Starts on a line.
     *
     * @param endsAtPair whether a comment may touch the second vertex, as in {@code a b#note}
     */
    LineScanner(Span line, boolean endsAtPair) {
        this.line = line;
        this.text = line.text();
        this.endsAtPair = endsAtPair;
    }

    /** Reads up to that many vertices. A blank line and a comment have none. */
    EdgeLine read(int most) {
        if (text.stripLeading().startsWith("//")) {
            at = text.length();
        }
        boolean owesVertex = false;
        while (at < text.length() && text.charAt(at) != '#') {
            if (arrowLength() > 0) {
                if (vertices.size() != 1) {
                    throw vertices.isEmpty() ? halfEdge() : lateArrow();
                }
                at += arrowLength();
                gap = EdgeLine.Gap.ARROW;
                owesVertex = true;
            } else if (isSeparator(text.charAt(at))) {
                if (vertices.size() == 1 && gap == EdgeLine.Gap.SPACE && ",;\t".indexOf(text.charAt(at)) >= 0) {
                    gap = EdgeLine.Gap.CELL;
                }
                at++;
            } else if (vertices.size() == most) {
                break;
            } else {
                vertices.add(vertex());
                owesVertex = false;
            }
        }
        if (owesVertex) {
            throw halfEdge();
        }
        if (at < text.length()) {
            SpreadsheetErrors.refuse(text.substring(at), line);
        }
        unquoted.forEach(name -> VertexNames.requirePlain(name, vertices.size() == 1, line));
        return new EdgeLine(line, vertices, gap);
    }

    /** What follows the vertices that were read; empty if only a comment does. */
    String rest() {
        return text.startsWith("#", at) ? "" : text.substring(at);
    }

    List<Hash> hashes() {
        return hashes;
    }

    private Edge.Vertex vertex() {
        boolean quoted = isQuote(text.charAt(at));
        int start = quoted ? ++at : at;
        boolean digits = true;
        while (at < text.length() && !(quoted ? isQuote(text.charAt(at)) : endsWord(digits))) {
            digits &= Character.isDigit(text.charAt(at++));
        }
        String name = text.substring(start, at);
        if (!quoted) {
            unquoted.add(name);
            int hash = name.contains("#") ? start + name.indexOf('#') : at;
            if (!digits && text.startsWith("#", hash) && isRemark(text, hash + 1)) {
                hashes.add(new Hash(line, text.substring(start, hash), hash == at));
            }
        } else if (at++ == text.length()) {
            throw Problem.error("a quote on this line is never closed").at(line).help("add the missing `\"`");
        } else if (at < text.length() && text.charAt(at) != '#' && !endsWord(false)) {
            throw Problem.error("a name goes on after its closing quote")
                    .at(line)
                    .help("separate two vertices with a comma");
        }
        return VertexNames.vertex(name);
    }

    private boolean endsWord(boolean isNumber) {
        if (text.charAt(at) == '#') {
            return (isNumber || (endsAtPair && vertices.size() == 1)) && isRemark(text, at + 1);
        }
        return isSeparator(text.charAt(at)) || arrowLength() > 0;
    }

    /** Whether the text after a {@code #} can be a comment, as that of {@code F#} and {@code Room#2} is not. */
    static boolean isRemark(String text, int start) {
        int at = start;
        while (at < text.length() && isSeparator(text.charAt(at))) {
            at++;
        }
        return at < text.length() && !Character.isDigit(text.charAt(start)) && ",;".indexOf(text.charAt(start)) < 0;
    }

    private int arrowLength() {
        // A run of dashes is measured once, from its start.
        if (at > 0 && VertexNames.isDash(text.charAt(at - 1)) && VertexNames.isDash(text.charAt(at))) {
            return 0;
        }
        int end = at;
        while (end < text.length() && VertexNames.isDash(text.charAt(end))) {
            end++;
        }
        return end > at && text.startsWith(">", end) ? end + 1 - at : text.startsWith("→", at) ? 1 : 0;
    }

    private Problem halfEdge() {
        return Problem.error("an arrow needs a vertex on each side").at(line).help("write `a -> b`, or `a` alone");
    }

    private Problem lateArrow() {
        return Problem.error("in a list of edges, an arrow can only follow the first vertex of its line")
                .at(line)
                .help("put each edge on a line of its own, and a name with spaces in quotes");
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == ';' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '“' || c == '”';
    }
}
