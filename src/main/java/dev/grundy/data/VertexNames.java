package dev.grundy.data;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How a list or a table spells a vertex. */
final class VertexNames {
    private static final Pattern EXPORTED_NUMBER =
            Pattern.compile("[0-9]+([.,]0+|([.,][0-9]+)?[eE]\\+[0-9]+|(,[0-9]{3})++|(\\h++[0-9]++)++)|\\p{Nd}+");

    /** A name such as {@code Paris (France)}, whose last bracket is its own. */
    private static final Pattern ENDS_IN_REMARK = Pattern.compile("[^(]++\\([^()]*+\\)");

    private VertexNames() {}

    /** Spreadsheets quote numbers as readily as names, so quotes do not make a number a string. */
    static Edge.Vertex vertex(String name) {
        return new Edge.Vertex(name, isDigits(name));
    }

    static boolean isDigits(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') {
                return false;
            }
        }
        return !name.isEmpty();
    }

    static boolean isDash(int c) {
        return c == '-' || (c >= '‐' && c <= '—') || c == '−';
    }

    /** Refuses signs that would become part of a name without quotes, as in {@code (1, 2)} and {@code a-b}. */
    static void requirePlain(String name, boolean alone, Span line) {
        if (isDigits(name)) {
            return;
        }
        if (Character.isDigit(name.charAt(0)) && EXPORTED_NUMBER.matcher(name).matches()) {
            throw Problem.error(shown(name) + " may be a number, or a name")
                    .at(line)
                    .help("write a number in plain digits, as `5`; put a name in quotes");
        }
        boolean closes = ")]}<:".indexOf(name.charAt(name.length() - 1)) >= 0
                && (alone || !ENDS_IN_REMARK.matcher(name).matches());
        if (closes
                || "([{<'‘`".indexOf(name.charAt(0)) >= 0
                || (alone && name.chars().anyMatch(c -> isDash(c) || ":|=<>".indexOf(c) >= 0))) {
            throw Problem.error(shown(name) + " may be one vertex, or a part of another notation")
                    .at(line)
                    .help("write an edge as `a b`, `a, b` or `a -> b`; put a name with such signs in quotes");
        }
    }

    /** Digits are read as a number, so two names that differ in their leading zeros would be one vertex. */
    static void refuseMerged(List<EdgeLine> lines) {
        Map<String, String> padded = new HashMap<>();
        for (EdgeLine line : lines) {
            for (Edge.Vertex vertex : line.vertices()) {
                if (vertex.isNumber()
                        && vertex.text().length() > 1
                        && vertex.text().charAt(0) == '0') {
                    padded.putIfAbsent(withoutZeros(vertex.text()), vertex.text());
                }
            }
        }
        for (EdgeLine line : lines) {
            for (Edge.Vertex vertex : line.vertices()) {
                String other = vertex.isNumber() ? padded.get(withoutZeros(vertex.text())) : null;
                if (other != null && !other.equals(vertex.text())) {
                    throw Problem.error(shown(other) + " and " + shown(vertex.text()) + " may be one vertex, or two")
                            .at(line.span())
                            .help("if they are one, spell them the same way")
                            .help("if they are two, put a letter before each number, as in " + shown("v" + other));
                }
            }
        }
    }

    private static String withoutZeros(String digits) {
        int start = 0;
        while (start + 1 < digits.length() && digits.charAt(start) == '0') {
            start++;
        }
        return digits.substring(start);
    }

    /** Text from a file, as a message quotes it. */
    static String shown(String text) {
        return "`" + English.shorten(text, 40) + "`";
    }

    /** A name as a line of a list or a table must have it. */
    static String written(Edge.Vertex vertex) {
        return vertex.text().matches("[\\p{L}\\p{N}_]+") ? vertex.text() : '"' + vertex.text() + '"';
    }
}
