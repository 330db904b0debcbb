package dev.grundy.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
    @TempDir
    Path folder;

    /** The pairs are chosen so that their shape alone would mislead. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Chomp        | s    | [3, 2]           | move [min(s[i], if i < r then 9 else c) for i in indices(s)] for r in indices(s) for c in 0..s[r] - 1 if r + c > 0
            Moore(1)     | s    | [3, 3]           | move put(s, i, k) for i in indices(s) for k in 0..s[i] - 1
            SilverDollar | s    | [1, 4]           | move put(s, i, s[i] - 1) for i in indices(s) if s[i] - 1 not in s
            Cram         | s    | {(1, 2), (1, 3)} | move s - {(r, c), (r, c + 1)} for (r, c) in s if (r, c + 1) in s
            NodeKayles   | s    | {(0, 1), (1, 2)} | move {e for e in s if v not in e} for edge in s for v in edge
            Hackenbush   | s    | [(0, 1), (1, 2)] | move m for m in moves(Hackenbush(s)) if any(0 in e for e in s)
            Wythoff      | a, b | (3, 2)           | move m for m in moves(Wythoff(a, b))
            """)
    void ownRulesGetThePictureOfTheLibrarysGame(String library, String coordinates, String state, String rule) {
        String own = Run.code("game G(%s) { %s }; picture G at %s".formatted(coordinates, rule, state))
                .ok();
        assertEquals(body(Run.code("picture " + library + " at " + state).ok()), body(own));
    }

    @Test
    void aCompoundIsItsHeapsOrElseIsWrittenOut() {
        assertEquals(
                List.of("  heap 1  2  ●●", "  heap 2  1  ●"),
                body(Run.code("picture selective(Nim) at (2, 1)").ok()));
        assertEquals(
                "  (3, (1, 2))",
                body(Run.code("picture ordinal(*3, Wythoff(1, 2))").ok()).get(0));
    }

    private static List<String> body(String picture) {
        return picture.lines()
                .skip(1)
                .filter(line -> !line.contains(" across, "))
                .toList();
    }

    /** Each of these once passed for another kind of thing. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s    | [7, 5, 3]                 | heap 3  3  ●●● | move put(s, i, s[i] - 1) for i in indices(s)
            s    | [3, 6, 9]                 | heap 1  3  ●●● | move put(s, i, s[i] - 1) for i in indices(s)
            s    | {(1, 2), (1, 3)}          | 2 □ □ ● ●      | move s + {c} for c in board(2, 4) - s
            s    | {(0, 1), (0, 2), (1, 2)}  | 0              | move s - {e} for e in s
            s, n | (board(2, 3), 1)          | 2 □ □ □        | move (s - {c}, n - 1) for c in s
            s, v | ({(1, 2), (2, 3)}, 1)     | [1]──          | move ({e for e in s if v not in e}, w) for w in neighbours(s, v)
            s, v | ({(1, 2), (3, 2)}, 1)     | written out    | move (s - {(a, b)}, b) for (a, b) in s if a == v
            """)
    void theRulesDecideWhatAStateIs(String coordinates, String state, String shown, String rule) {
        String picture = Run.code("game G(%s) { %s }; picture G at %s".formatted(coordinates, rule, state))
                .ok();
        assertTrue(body(picture).stream().anyMatch(line -> line.contains(shown)), picture);
    }

    @Test
    void aGridOfCoinsShowsEachCoinThatCanBeTurned() {
        assertEquals(
                List.of("    1", "  1 H", "  2 T"),
                body(Run.code("picture coins(Rugs) at [\"H\", \"T\"]").ok()));
        assertEquals(
                List.of("    0 1", "  0 T T", "  1 T H"),
                body(Run.code("picture coins(TurningCorners) at {(1, 1)}").ok()));
    }

    @Test
    void aPictureSolvesNothingAndSurvivesRulesThatFail() {
        assertTrue(Run.code("picture Cram(board(20, 20))").ok().contains(" 20 □ □ □"));
        assertTrue(Run.code("game G(s) { move s if 1/0 > 0 }; picture G at [2, 1]")
                .ok()
                .contains("heap 2  1  ●"));
    }

    @Test
    void aDrawingHasACurveForEachEdge() throws IOException {
        String script = "picture Hackenbush([(0, 1), (0, 1), (1, 1), (1, 2), (2, 1), (0, 0), (2, 3), (1, 3)])";
        String svg = Written.by(script, folder, "h.svg").text();
        assertEquals(8, svg.lines().filter(line -> line.contains("#009e73")).count(), svg);
    }

    @Test
    void theNamesOfVerticesStayText() throws IOException {
        String script = "let p = NodeKayles({(\"<b>&\", \"$x_1%\")}); picture p to \"g.tex\"; picture p";
        assertTrue(Files.readString(Written.by(script, folder, "g.svg").path()).contains(">&lt;b&gt;&amp;<"));
        assertTrue(Files.readString(folder.resolve("g.tex")).contains("{\\$x\\_1\\%}"));
    }
}
