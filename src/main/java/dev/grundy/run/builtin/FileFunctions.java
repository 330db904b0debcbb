package dev.grundy.run.builtin;

import dev.grundy.data.GraphFile;
import dev.grundy.data.Rows;
import dev.grundy.lang.syntax.Edge;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.Source;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Built-ins that read data files. */
final class FileFunctions {
    /** A leading zero marks a code. A table with gaps is often saved with {@code 3.0} for 3, but {@code 3.000} may be 3000. */
    private static final Pattern INTEGER = Pattern.compile("(0|-?[1-9][0-9]*|[０-９]+)(?:\\.00?)?");

    private FileFunctions() {}

    static List<Builtin> all() {
        return List.of(
                reader(
                        "lines(file)",
                        "The list of a text file's lines. `\"-\"` is standard input.",
                        "count(lines(\"-\")) >= 0",
                        a -> Str.listOf(file(a).asData().text().lines())),
                reader(
                        "numbers(file)",
                        "The list of the integers in a text file, outside its `#` comments.",
                        "count(numbers(\"-\")) >= 0",
                        a -> Numerals.in(file(a), a.budget())),
                reader(
                        "rows(file)",
                        "The list of a table's rows. Each is a list of cells, which are integers or strings.",
                        "all(len(row) > 0 for row in rows(\"-\"))",
                        FileFunctions::rows),
                reader(
                        "edges(file)",
                        "The set of the edges in an edge list, a table, or a DOT or graph6 file, as pairs of vertices.",
                        "all(len(edge) == 2 for edge in edges(\"-\"))",
                        FileFunctions::edges));
    }

    private static Builtin reader(String usage, String description, String example, Builtin.Body body) {
        return new Builtin(usage, description, example, body).as(Builtin.Role.FILE_READER);
    }

    private static Value rows(Arguments a) {
        List<Value> rows = new ArrayList<>();
        for (List<String> cells : Rows.of(file(a))) {
            a.budget().tick(cells.size());
            rows.add(ListValue.of(cells.stream().map(FileFunctions::cell).toList()));
        }
        return ListValue.of(rows);
    }

    private static Value cell(String text) {
        Matcher integer = INTEGER.matcher(text);
        return integer.matches()
                ? value(Normalizer.normalize(integer.group(1), Normalizer.Form.NFKC), true)
                : new Str(text);
    }

    private static Value edges(Arguments a) {
        List<Value> pairs = new ArrayList<>();
        for (Edge edge : GraphFile.edges(file(a))) {
            a.budget().tick();
            Edge.Vertex to = Objects.requireNonNull(edge.to());
            pairs.add(Tuple.of(value(edge.from().text(), edge.from().isNumber()), value(to.text(), to.isNumber())));
        }
        return SetValue.of(pairs);
    }

    private static Value value(String text, boolean isInteger) {
        return isInteger ? Objects.requireNonNull(Numerals.integer(text)) : new Str(text);
    }

    private static Source file(Arguments a) {
        return a.environment().files().read(a.text(0), a.script());
    }
}
