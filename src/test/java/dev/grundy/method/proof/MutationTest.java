package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.util.regex.Matcher;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Changes each constant of a true claim and its rules. Most changes show at once, so each claim is made only about
 * states beyond those that {@code prove} tries first, and only the proof stands between a mutant and "proved".
 */
class MutationTest {
    private static final java.util.regex.Pattern CONSTANT = java.util.regex.Pattern.compile("\\d+");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    game G(n) { take 1..4; take 6 if n > 1100 } | grundy(G at n) == n mod 5                  | n
                    game G(n) { take 2..n-1 by 2; take n if odd(n) } | grundy(G at 2n) == n - 1              | n
                    game G(n) { take 1..min(3, n / 2 + 2) } | wins(misere(G) at n) iff n != 1 (mod 4)        | n
                    game G(n) where n mod 3 != 2 { take 1, 2 } | grundy(G at 3n + 1) == (-7) mod 2           | n
                    game G(x, y) { move (x - 1, y); move (x, y - 2) } | wins(G at (x, y)) iff odd(x + y // 2) | x y
                    """)
    void nothingIsProvedThatThePlainSolverRefutes(String rules, String claim, String variables) {
        boolean single = variables.equals("n");
        String original = rules + "\nCOMMAND " + (single ? "n < FAR" : "x + y < FAR") + " or (" + claim + ")";
        assertEquals(0, prove(original, single).status(), original);
        int refutable = 0;
        for (Matcher constant = CONSTANT.matcher(original); constant.find(); ) {
            String mutant = original.substring(0, constant.start())
                    + (Integer.parseInt(constant.group()) + 1)
                    + original.substring(constant.end());
            String cases =
                    single ? " for n in 0.." + (rules.contains("1100") ? 1200 : 200) : " for x in 0..50 for y in 0..50";
            if (Run.of("--plain", "-e", fill(mutant, "check", single) + cases).status() != 0) {
                refutable++;
                assertNotEquals(0, prove(mutant, single).status(), mutant);
            }
        }
        assertTrue(refutable >= 2);
    }

    private static Run prove(String script, boolean single) {
        return Run.code(fill(script, "prove", single) + (single ? " for n in 0.." : " for x in 0.. for y in 0.."));
    }

    private static String fill(String script, String command, boolean single) {
        return script.replace("COMMAND", command).replace("FAR", single ? "150" : "40");
    }
}
