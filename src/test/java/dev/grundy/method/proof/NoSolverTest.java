package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.planner.Trial;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import org.junit.jupiter.api.Test;

/** Without Z3, automata decide the linear sentences too. Where they cannot, the reason is that Z3 is missing. */
class NoSolverTest {
    private static final String CAUSE = "there is no solver here";

    /** The modulus is more than an automaton can count to. */
    private static final String WIDE = """
        game W(n) { take k for k in 1..n if odd(k) or n mod 1_000_003 == 1_000_001 }
        game V(n) { take 1; take 2 if n mod 1_000_003 == 1_000_001 }
        """;

    @Test
    void linearClaimsAreStillProved() {
        Transcript transcript = Trial.STANDARD.bare().run("""
                game G(n) { take 1..4 if n >= 0; take 6 if n mod 7 == 0 }
                prove grundy(G at n) == n mod 5 for n in 0..
                game H(x, y) { move (x - k, y) for k in 1..x; move (x, y - k) for k in 1..y }
                prove outcome(H at (x, y)) == P iff x == y for x in 0.. for y in 0..
                check winning_moves(H at (10^20, 5)) == {(5, 5)}
                """);
        assertEquals(Status.OK, transcript.status(), transcript::text);
        assertTrue(transcript.text().contains("by induction with automata"), transcript::text);
    }

    @Test
    void aLimitNamesTheCause() {
        String text = limitOf("grundy(W at 10^20)");
        assertTrue(text.contains(CAUSE), text);
    }

    @Test
    void aLaterLimitDoesNot() {
        String text = limitOf("let value = grundy(V at 70_000); 2^(2^40)");
        assertFalse(text.contains(CAUSE), text);
    }

    private static String limitOf(String question) {
        Transcript transcript = Trial.STANDARD.bare().run(WIDE + question);
        assertEquals(Status.LIMIT, transcript.status(), transcript::text);
        return transcript.text().replaceAll("\\s+", " ");
    }
}
