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
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts, edge lists and data files as people save them. */
class SavedFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 1\n1 0",
                "\uFEFF2,1\r\n1,0\r\n",
                "2;1\r\r1;0;;\r",
                "# from to\n\"2\"\t\"1\"\n\n1\u00A0→\u200E0 # last\n",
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
                "u v\n1 2\n2 3"
            })
    void aHeaderIsNeverSilentlyAnEdge(String edges) {
        assertRefused(Run.withInput(edges, "-e", "table digraph \"-\""), "header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1, 2)", "a: b", "```csv", "1-2", "a|b", "a<->b", "a=>b", "['a', 'b']", "\"a\"\"b\""})
    void anotherNotationIsNeverSilentlyAVertex(String edges) {
        assertRefused(Run.withInput(edges, "-e", "table digraph \"-\""), "<stdin>:1:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,000", "1 000", "1\u00A0050", "12\u202F345", "1.5"})
    void groupedDigitsAreNeverSilentlyTwoNumbers(String data) {
        assertRefused(Run.withInput(data, "-e", "numbers(\"-\")"), "not plainly an integer");
    }

    @Test
    void aWindowsCommentDoesNotGarbleTheRest() throws IOException {
        Path script = folder.resolve("mixed up.game");
        Files.writeString(script, "\uFEFF#!/usr/bin/env grundy\nlen(\"é\") ⊕ 2 ", UTF_8);
        Files.writeString(script, "# misère", Charset.forName("windows-1252"), StandardOpenOption.APPEND);
        assertEquals("3\n", Run.of(script.toString()).ok());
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
