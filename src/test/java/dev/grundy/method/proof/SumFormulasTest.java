package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code formula G + H}. */
class SumFormulasTest {
    private static final String GAMES = """
            game H(n) { take 2..n-1 by 2; take n if odd(n) }
            game Block(n, n1) { move (0..n-1, 0..n1-1) }
            game Unsure(n) { take 1; take 2 if n > 10^9 and is_prime(n) }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    take <1..4> + H | proved      | for n1 in 0..12 for n2 in 0..12
                    3 * Nim         | proved      | for n1 in 0..4 for n2 in 0..4 for n3 in 0..4
                    H + Block       | proved      | for n1' in 0..5 for n2 in 0..5 for n1 in 0..5
                    H + Unsure      | conjectured | for n1 in 0..9 for n2 in 0..9
                    """)
    void itCanBePastedIntoACheck(String sum, String standing, String cases) {
        String text = Run.code(GAMES + "formula " + sum).ok();
        String heading = text.lines().findFirst().orElseThrow();
        assertTrue(heading.startsWith(standing + " "), text);
        assertEquals(standing.equals("proved"), text.contains("sum theorem"), text);
        Run check = Run.of("--plain", "-e", GAMES + "check" + heading.substring(standing.length()) + " " + cases);
        assertEquals(0, check.status(), check.all());
    }

    @Test
    void aPartWithoutOneIsNamed() {
        String text = Run.code("game D = digraph { a -> b }; formula Nim + D").ok();
        assertTrue(text.startsWith("no formula was found for Nim + D") && text.contains("the states of D"), text);
    }
}
