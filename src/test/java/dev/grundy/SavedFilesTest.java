package dev.grundy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts, edge lists and data files as people save them. */
class SavedFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 0\n2 1",
                "\uFEFF1,0\r\n2,1\r\n",
                "1;0\r\r2;1;;\r",
                "# from to\n\"1\"\t\"0\"\n\n2\u00A0→\u200E1 # last\n",
                "# 3 2\n1 0\n2 1",
                "2 -> 1\n1 0",
                "a\na,b\n2,1\n1,0"
            })
    void anEdgeListMeansTheSameInEachSpelling(String edges) {
        assertEquals(
                "[0, 1, 0]\n",
                Run.withInput(edges, "-e", "grundy(digraph \"-\" at 0..2)").ok());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from,to\na,b",
                "Moves\nFrom;To\na;b",
                "\"Source node\",\"Target node\"\na,b",
                "Exercise 3\n1,2\n2,3",
                "Start,End\na,b",
                "u v\n1 2\n2 3",
                "Weekly report,\n,\na,b\nb,c",
                "5 7\n1 2\n1 3\n2 3\n2 4\n3 4\n3 5\n4 5\n",
                "1\n3,2\n0,1\n\n1,2\n0\n",
                "3 2\na b\nb c"
            })
    void aHeaderIsNeverSilentlyAnEdge(String edges) {
        assertRefused(Run.withInput(edges, "-e", "table digraph \"-\""), "header");
    }

    @Test
    void aFirstPairThatCannotCountTheRestIsAnEdge() {
        // Too few edges follow, and then too many vertices.
        for (String edges : List.of("3 2\n2 1", "3 2\n2 1\n4 5")) {
            assertEquals(
                    "{2}\n",
                    Run.withInput(edges, "-e", "moves(digraph \"-\" at 3)").ok());
        }
    }

    @Test
    void anEmptyEdgeListIsAnError() {
        assertRefused(Run.withInput("# nothing\n", "-e", "sum digraph \"-\" at a"), "has no edge");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5.0,4", "5E+00,4", "５,4", "#DIV/0!,4", "5,#N/A"})
    void whatASpreadsheetMadeOfANumberIsNeverSilentlyANameOrAComment(String edges) {
        assertRefused(Run.withInput(edges + "\n4,3", "-e", "table digraph \"-\""), "<stdin>:1:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1, 2)", "a: b", "```csv", "1-2", "a|b", "a<->b", "a=>b", "['a', 'b']", "\"a\"\"b\""})
    void anotherNotationIsNeverSilentlyAVertex(String edges) {
        assertRefused(Run.withInput(edges, "-e", "table digraph \"-\""), "<stdin>:1:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,000",
                "1 000",
                "1\u00A0050",
                "12\u202F345",
                "1.5",
                "1,234",
                "heaps: 5, 1,234,567.",
                "7;-12,500",
                "a,b\n\"1,234\",5"
            })
    void groupedDigitsAreNeverSilentlyTwoNumbers(String data) {
        assertRefused(Run.withInput(data, "-e", "numbers(\"-\")"), "not plainly an integer");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1, 234|[1, 234]",
                "1,234,5|[1, 234, 5]",
                "1234,567|[1234, 567]",
                "(1,234)|[1, 234]",
                "x,y 1,234|[1, 234]",
                "1,234 5,6|[1, 234, 5, 6]"
            })
    void aCommaThatCanOnlySeparateDoes(String data, String numbers) {
        assertEquals(numbers + "\n", Run.withInput(data, "-e", "numbers(\"-\")").ok());
    }

    @Test
    void aLongRowOfNumbersIsRead() {
        assertEquals(
                "200001\n",
                Run.withInput("123,".repeat(200_000) + "4", "-e", "len(numbers(\"-\"))")
                        .ok());
    }

    @Test
    void aWindowsCommentDoesNotGarbleTheRest() throws IOException {
        Path script = folder.resolve("mixed up.game");
        Files.writeString(script, "\uFEFF#!/usr/bin/env grundy\nlen(\"é\") ⊕ 2 ", UTF_8);
        Files.writeString(script, "# misère", Charset.forName("windows-1252"), StandardOpenOption.APPEND);
        assertEquals("3\n", Run.of(script.toString()).ok());
    }

    @Test
    void aStringKeepsItsInvisibleCharactersAndCodeDoesNot() {
        assertEquals(
                "[3, 3, 2, 1, 2] false\n",
                Run.code(
                                "\uFEFFpr\u00ADint\u200B [len(s) for s in [\u200E\"a\u200Bb\"\u200E, \"👩\u200D🏫\", “\u00AD\uFEFF”,\r\n"
                                        + "\"e\u0301\", \"\\\u200Bn\"]], \"a\u2060\" == \"a\"")
                        .ok());
    }

    @Test
    void aTurkishLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(
                    "true 1234567\n",
                    Run.code("print true implies true, 1234567").ok());
            assertRefused(Run.withInput("ORIGIN,SINK", "-e", "table digraph \"-\""), "header");
        } finally {
            Locale.setDefault(before);
        }
    }

    private static void assertRefused(Run run, String cause) {
        assertEquals(2, run.status(), run.all());
        assertTrue(run.err().contains(cause), run.err());
    }
}
