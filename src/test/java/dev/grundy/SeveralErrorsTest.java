package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file's syntax and name errors are reported together, and none causes another. */
class SeveralErrorsTest {
    @Test
    void theyComeInTheOrderOfTheLines() {
        Run run =
                Run.code("print 1\nsum Kayels at 3\nlet x = 1 && 2\nisqrt(x, 2)\ngame G = take 1\nsum G + H at (x, 1)");
        assertEquals(List.of(2, 3, 4, 5, 6), lines(run));
        assertEquals("", run.out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let f'(n) = n ? 1\nf'(2)",
                "let (a, b) = 1, 2\na + b",
                "game D = digraph { a -> -> \"b\" }\nsum D at (a, b)",
                "game D = digraph 'edges.txt'\nsum D at a",
                "use 'other.game'\nsum G at 3",
                "let max = 3 4\nmax + 1",
                "def f(n):\n    k = 2\n    return k\nf(k)",
                "let a = (1\nlet b = 2\ngame G = take <a, b>"
            })
    void whatABrokenStatementMayDeclareIsNotReported(String script) {
        assertEquals(List.of(1), lines(Run.code(script)));
    }

    @Test
    void aBodyMayNameABrokenDeclarationBelow() {
        assertEquals(List.of(2), lines(Run.code("let f(n) = g(n)\nlet g(n) = n ? 1")));
    }

    @Test
    void aBrokenFileIsOneErrorHoweverOftenItIsUsed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("broken.game"), "\n\n\nlet x = 1 ? 2");
        Files.writeString(folder.resolve("middle.game"), "use \"broken.game\"\nlet y = x");
        Path script = Files.writeString(folder.resolve("top.game"), "use \"broken.game\"\nuse \"middle.game\"\nx + y");
        assertEquals(List.of(4), lines(Run.of(script.toString())));
    }

    private static List<Integer> lines(Run run) {
        assertEquals(2, run.status(), run.all());
        return Pattern.compile("--> .*:([0-9]+):[0-9]+")
                .matcher(run.err())
                .results()
                .map(place -> Integer.parseInt(place.group(1)))
                .toList();
    }
}
