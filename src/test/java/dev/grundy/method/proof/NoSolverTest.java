package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.planner.Trial;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A limit that is met for want of the solver says so. */
class NoSolverTest {
    private static final String CAUSE = "there is no solver here";
    private static final String GAMES = """
            game G(n) { take 1..3 if n % 5 != 0; take 1 if n % 5 == 0 }
            game H(x, y) { move (x - k, y) for k in 1..x }
            game K(n) { take k for k in 1..n if k % 2 == 1 or k == n }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"period(G)", "saltus(G)", "sum H at (10^20, 5)", "grundy(K at 10^20)"})
    void theLimitNamesTheCause(String question) {
        String text = limitOf(question);
        assertTrue(text.contains(CAUSE), text);
        assertFalse(text.contains("theorems"), text);
    }

    @Test
    void aLaterLimitDoesNot() {
        String text = limitOf("let value = grundy(G at 70_000); 2^(2^40)");
        assertFalse(text.contains(CAUSE), text);
    }

    private static String limitOf(String question) {
        Transcript transcript = Trial.STANDARD.bare().run(GAMES + question);
        assertEquals(Status.LIMIT, transcript.status(), transcript::text);
        return transcript.text().replaceAll("\\s+", " ");
    }
}
