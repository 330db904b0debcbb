package dev.grundy.lang.parse;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts one line of an edge list into its vertices. */
final class EdgeLine {
    /** What stands between two vertices. Of several, the last of these counts. */
    enum Gap {
        SPACE,
        /** What parts the cells of a spreadsheet's row. */
        CELL,
        ARROW
    }

    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|DIV/0!|NAME\\?|(NULL|NUM|REF|VALUE)!)");
    private static final Pattern EXPORTED_NUMBER = Pattern.compile("[0-9]+(\\.0+|(\\.[0-9]+)?[eE]\\+[0-9]+)|\\p{Nd}+");

    private final Span line;
    private final String text;
    private final List<String> unquoted = new ArrayList<>(2);
    private Gap gap = Gap.SPACE;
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
        boolean parted = false;
        while (at < text.length() && text.charAt(at) != '#') {
            if (arrowLength() > 0) {
                if (vertices.isEmpty()) {
                    throw halfEdge();
                }
                at += arrowLength();
                gap = Gap.ARROW;
                owesVertex = true;
            } else if (isSeparator(text.charAt(at))) {
                parted |= vertices.size() == 1 && ",;\t".indexOf(text.charAt(at)) >= 0;
                at++;
            } else {
                gap = parted && gap == Gap.SPACE ? Gap.CELL : gap;
                vertices.add(vertex());
                owesVertex = false;
            }
        }
        if (owesVertex) {
            throw halfEdge();
        }
        refuseSpreadsheetError();
        unquoted.forEach(name -> requirePlain(name, vertices.size() == 1));
        return vertices;
    }

    /** The gap in a line whose two {@link #vertices} have been read. */
    Gap gap() {
        return gap;
    }

    /** Such a cell would pass for a comment, and its edge would be lost. */
    private void refuseSpreadsheetError() {
        if (at < text.length() && SPREADSHEET_ERROR.matcher(text.substring(at)).lookingAt()) {
            throw Problem.error("this line holds a spreadsheet's error in place of a vertex")
                    .at(line)
                    .help("mend that cell; for a comment, put a space after the `#`");
        }
    }

    /** Signs that would otherwise become part of a name, as in {@code (1, 2)}, {@code a: b} and {@code a-b}. */
    private void requirePlain(String name, boolean alone) {
        if (Character.isDigit(name.charAt(0)) && EXPORTED_NUMBER.matcher(name).matches()) {
            throw Problem.error("`" + English.shorten(name, 40) + "` may be a number, or a name")
                    .at(line)
                    .help("write a number in plain digits, as `5`; put a name in quotes");
        }
        boolean edged = "([{<'‘`".indexOf(name.charAt(0)) >= 0 || ")]}<:".indexOf(name.charAt(name.length() - 1)) >= 0;
        if (edged || (alone && name.chars().anyMatch(c -> isDash(c) || ":|=<>".indexOf(c) >= 0))) {
            throw Problem.error("`" + English.shorten(name, 40) + "` may be one vertex, or a part of another notation")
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
        if (quoted && at < text.length() && !endsWord()) {
            throw Problem.error("a name goes on after its closing quote")
                    .at(line)
                    .help("separate two vertices with a comma");
        }
        // Spreadsheets quote numbers as readily as names, so quotes do not make a number a string.
        boolean isNumber = isDigits(name);
        if (!quoted && !isNumber) {
            unquoted.add(name);
        }
        return new Edge.Vertex(name, isNumber);
    }

    private static boolean isDigits(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') {
                return false;
            }
        }
        return !name.isEmpty();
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
        return c == '-' || (c >= '‐' && c <= '—') || c == '−';
    }
}
