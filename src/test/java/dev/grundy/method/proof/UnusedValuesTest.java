package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An error counts though nothing reads the value. Each one here is beyond the cases that the engine tries first. */
class UnusedValuesTest {
    private static final String NAMES = "let one(x) = 1; let ask(n) = grundy(Nim at 500 - n)\n";

    /** Claims that are true wherever the number {@code #} has a value. */
    static final List<String> PLACES = List.of(
            "(let x = #; true)",
            "(let (x, y) = (#, 2); y == 2)",
            "one(#) == 1",
            "one((n, #)) == 1",
            "one(1..#) == 1",
            "one(Nim at #) == 1",
            "0 * # == 0",
            "# - # == 0",
            "# == #",
            "(n, #) != (-1, 0)",
            "n in {n, #}",
            "n in (n, #)",
            "len([# for k in [1, 2]]) == 2",
            "count(k for k in [1, 2] let x = #) == 2",
            "all(true for k in [#])",
            "(if # > 0 then 1 else 1) == 1");

    @ParameterizedTest
    @FieldSource("PLACES")
    void aQuestionAboutNoStateIsAnError(String place) {
        String claim = place.replace("#", "grundy(Nim at 500 - n)");
        assertSameError(claim + " for n in 0..");
        assertTrue(prove("n > 500 or " + claim + " for n in 0..").ok().startsWith("proved"));
    }

    @ParameterizedTest
    @FieldSource("PLACES")
    void arithmeticThatFailsIsNotProved(String place) {
        String claim = place.replace("#", "[7, 8][n // 300]");
        assertEquals(2, Run.code(NAMES + "check " + claim + " for n in 0..700").status());
        assertNotEquals(0, prove(claim + " for n in 0..").status());
    }

    @ParameterizedTest
    @FieldSource("PLACES")
    void aRuleThatFailsHasNoFormula(String place) {
        String game = NAMES + "game G(n) { take 1 if " + place.replace("#", "[7, 8][n // 50_000]") + " }\n";
        assertFalse(Run.code(game + "formula G").ok().startsWith("proved"));
        assertEquals(2, Run.code(game + "grundy(G at 100_000)").status());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n >= 0 for n in 0.. let x = grundy(Nim at 500 - n)",
                "n >= 0 for n in 0.. let x = outcome(misere(take {1, 2}) at 500 - n)",
                "n >= 0 for n in 0.. let x = Nim(500 - n) == Nim(n)",
                "n >= 0 for n in 0.. let x = ask(n) == 0",
                "n >= 0 for n in 0.. let (x, y) = (ask(n), n)",
                "n >= 0 for n in 0.. let x = grundy(Nim at ask(n) + 1)",
                "n >= 0 for n in 0.. let x = ask(n) if n < 400",
                "n >= 0 for n in 0.. let p = Nim at max(n, 500) / 2",
                "n >= 0 for n in 0.. let p = Kayles at (n, max(n, 500) / 2)",
                "n >= 0 for k in [0, 1] for n in 0.. let x = ask(k * n) if k == 0",
                "n >= 0 for k in [0, 1] for n in 0.. if [1, 1][k * n // 300] == 1 if k == 0",
                "n >= 0 for k in [0, 1] for n in 0.. let x = ask(k * n) for j in k..0",
                "n >= 0 for k in [0, 1] for n in 0.. for j in 0..min(0, ask(k * n)) if k == 0"
            })
    void aClauseThatFailsIsAnError(String claim) {
        assertSameError(claim);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n >= 0 for n in 0.. if n <= 500 let x = ask(n)",
                "n <= 500 implies one(ask(n)) == 1 for n in 0..",
                "not (n <= 500 and one(ask(n)) == 2) for n in 0..",
                "not (n <= 500 < one(ask(n))) for n in 0..",
                "(if n > 500 then 1 else one(ask(n))) == 1 for n in 0..",
                "all(one(ask(n + k)) == 1 for k in [1, 2] if n + k <= 500) for n in 0..",
                "n >= 0 for n in 0.. if even(n) let p = Nim at n / 2",
                "n >= 0 for n in 0.. let p = Nim at 500 - n",
                "g == 0 iff n mod 3 == 0 for n in 0.. let g = grundy(take {1, 2} at n)"
            })
    void whatIsNeverEvaluatedIsNoError(String claim) {
        assertTrue(prove(claim).ok().startsWith("proved"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game G(n) { take 1; take -1 if n == 10^9 }; prove n >= 0 for n in 0.. let x = grundy(G at n)",
                "game G(n) { take 1; move n if n == 10^9 }; prove n >= 0 for n in 0.. let x = wins(G at n)",
                "game G(n) where n < 10^9 { take 1 }; prove n >= 0 for n in 0.. let x = wins(G at n)",
                "prove n >= 0 for n in 0.. let x = count(k for k in 0..1 + n // 10^9 let y = grundy(Nim at 1 - k))",
                "prove n < 10^9 or (let p = misere(Nim(n)) + Nim(n); true) for n in 0..",
                "let one(x) = 1; prove n < 10^9 or one(2 * misere(Nim(n))) == 1 for n in 0..",
                "let one(x) = 1; prove n < 10^9 or one(Wythoff at n) == 1 for n in 0.."
            })
    void anErrorFarAwayIsNotProved(String script) {
        assertNotEquals(0, Run.code(script).status());
    }

    private static Run prove(String claim) {
        return Run.code(NAMES + "prove " + claim);
    }

    private static void assertSameError(String claim) {
        Run check = Run.of("--plain", "-e", NAMES + "check " + claim.replace("n in 0..", "n in 0..700"));
        Run proof = prove(claim);
        assertEquals(2, check.status(), check.all());
        assertEquals(2, proof.status(), proof.all());
        assertEquals(check.err().lines().findFirst(), proof.err().lines().findFirst());
    }
}
