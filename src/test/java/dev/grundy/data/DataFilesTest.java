package dev.grundy.data;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each format of data file, read from a script beside it. */
class DataFilesTest {
    private static final Path FILES = Path.of("src/test/resources/files");

    @TempDir
    Path folder;

    static List<String> read() throws IOException {
        return rows("read.tsv");
    }

    static List<String> refused() throws IOException {
        return rows("refused.tsv");
    }

    static List<String> ambiguous() throws IOException {
        return rows("ambiguous.tsv");
    }

    @Test
    void ordinaryFilesAreRead() {
        Run run = Run.of(FILES.resolve("read.game").toString());
        assertTrue(run.ok().endsWith("12 checks: 12 passed, 0 failed\n"), run.out());
        assertEquals("", run.err());
    }

    @ParameterizedTest
    @MethodSource("ambiguous")
    void anAmbiguousFileIsRefusedWithEachMeaning(String row) {
        Run run = Run.code(row.substring(0, row.indexOf('\t')).replaceFirst("\"", "\"src/test/resources/files/"));
        assertEquals(2, run.status(), run.all());
        assertTrue(run.err().contains("may be"), run.err());
        assertTrue(run.err().lines().filter(line -> line.contains("= help:")).count() >= 2, run.err());
    }

    /** Each row is an extension, a file's text, and a claim about the file {@code FILE}. */
    @ParameterizedTest
    @MethodSource("read")
    void aFileMeansWhatItSays(String row) throws IOException {
        String[] columns = row.split("\t", -1);
        assertEquals(
                "true\n", run(columns[0], unescaped(columns[1]), columns[2]).ok());
    }

    /** Each row is an extension, a file's text, the code that reads it, the line at fault, and the cause. */
    @ParameterizedTest
    @MethodSource("refused")
    void aRefusalNamesTheLineAndTheCause(String row) throws IOException {
        String[] columns = row.split("\t", -1);
        Run run = run(columns[0], unescaped(columns[1]), columns[2]);
        assertEquals(2, run.status(), run.all());
        assertTrue(run.err().contains("data." + columns[0] + ":" + columns[3] + ":"), run.err());
        assertTrue(run.err().lines().findFirst().orElseThrow().contains(columns[4]), run.err());
    }

    @Test
    void theCodeForAThirdColumnRuns() throws IOException {
        String table = "# moves\n2,a,9\na,0,\nb,,\n";
        List<String> code = codeInHelp(run("csv", table, "digraph FILE"));
        assertEquals(
                "{\"a\"}\n",
                run("csv", table, "moves(" + code.get(0) + " at 2)").ok());
        assertEquals(
                "{9, \"a\"}\n",
                run("csv", table, "moves(" + code.get(1) + " at 2)").ok());
    }

    @Test
    void theCodeForAnUndirectedGraphRuns() throws IOException {
        String graph = "graph { a -- 1 -- 2; c }";
        List<String> code = codeInHelp(run("dot", graph, "digraph FILE"));
        assertEquals(
                "{2}\n",
                run("dot", graph, code.get(0) + "; moves(" + code.get(1) + " at 1)")
                        .ok());
        assertEquals(
                "{2, \"a\"}\n",
                run("dot", graph, code.get(0) + "; moves(" + code.get(2) + " at 1)")
                        .ok());
    }

    @Test
    void aGraphOfMoreThan62VerticesHasALongerSize() throws IOException {
        // 63 vertices have 1,953 pairs: 325 letters and three bits, of which the last joins 61 and 62.
        String code = "~??~_" + "?".repeat(324) + "G";
        assertEquals(
                "true\n",
                run("g6", code, "edges(FILE) == {(0, 1), (61, 62)} + {(v, v) for v in 2..60}")
                        .ok());
    }

    @Test
    void aDrawingIsReadBackWithItsValues() throws IOException {
        run("dot", "", "draw take <1, 2> at 4 to FILE").ok();
        // The heaps 0 to 4, and the mark of the start, whose one move is to a heap of value 1.
        assertEquals(
                "[0, 0, 0, 1, 1, 2]\n",
                run("game D = digraph \"data.dot\"\n"
                                + "sorted([grundy(D at v) for v in {v for e in edges(\"data.dot\") for v in e}])")
                        .ok());
    }

    @Test
    void onlyATableWithAccentsStartsWithAMarkAndBothAreReadBack() throws IOException {
        run("table s for s in [\"Zoe\"] to \"plain.csv\"\n"
                        + "table s, len(s) for s in [\"Zoë\", \" a\", \"b;\\\"c\", \"\", \"007\", \"d\\ne\"] to \"accents.csv\"")
                .ok();
        assertArrayEquals("s\nZoe\n".getBytes(US_ASCII), Files.readAllBytes(folder.resolve("plain.csv")));
        assertTrue(Files.readString(folder.resolve("accents.csv")).startsWith("\uFEFFs,len(s)\nZoë,3\n"));
        assertEquals(
                "[[\"s\", \"len(s)\"], [\"Zoë\", 3], [\" a\", 2], [\"b;\\\"c\", 4], [\"\", 0], [\"007\", 3], [\"d\\ne\", 3]]\n",
                run("print rows(\"accents.csv\")").ok());
    }

    private static List<String> rows(String table) throws IOException {
        return Files.readAllLines(FILES.resolve(table)).stream().skip(1).toList();
    }

    private static String unescaped(String text) {
        return Pattern.compile("<U\\+(\\w{4})>")
                .matcher(text.replace("⏎", "\n").replace("⇥", "\t"))
                .replaceAll(code -> Character.toString(Integer.parseInt(code.group(1), 16)));
    }

    private static List<String> codeInHelp(Run refusal) {
        return Pattern.compile("help: [^`\n]*`([^`]*)`")
                .matcher(refusal.err())
                .results()
                .map(help -> help.group(1))
                .toList();
    }

    private Run run(String extension, String text, String code) throws IOException {
        Files.writeString(folder.resolve("data." + extension), text);
        return run(code.replace("FILE", "\"data." + extension + "\""));
    }

    private Run run(String script) throws IOException {
        return Run.of(Files.writeString(folder.resolve("test.game"), script).toString());
    }
}
