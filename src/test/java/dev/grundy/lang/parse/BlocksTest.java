package dev.grundy.lang.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that span lines. */
class BlocksTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(n):\n    if n == 0:\n        return 0\n    return 1",
                "int f(int n) {\n    return n;\n}",
                "int f(int n) { return n; }",
                "game G(n):\n  take 1",
                "x = 3\nx--\nx",
                "game G(n) {\n  take 1\n  if n > 2\n    take 2\n}",
                "let n = 1\nprint \"squares\"\nfor n in 1..3\n  print n * n"
            })
    void aForeignBlockIsOneErrorAndHidesNoOther(String block) {
        Run run = Run.code(block + "\n1 && 2");
        assertEquals(
                2, run.err().lines().filter(line -> line.startsWith("error")).count(), run.err());
        assertTrue(run.err().contains("`&&`"), run.err());
    }

    @Test
    void aClauseOnItsOwnLineBelongsToTheRuleAbove() {
        assertEquals(
                "{1}\n",
                Run.code("game G(n) {\n  take 1\n  if n > 5\n  take 2\n}\nmoves(G at 3)")
                        .ok());
    }
}
