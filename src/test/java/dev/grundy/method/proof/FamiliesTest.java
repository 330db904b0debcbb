package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Families whose formulas divide by a parameter. */
class FamiliesTest {
    private static final String GAMES = """
            game UpTo(m) = take <1..m>
            game AtLeast(m) at n { take m..n }
            game Changed(m) at n { take 1..m; take m + 1 if m > 40 }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    proved  | grundy(UpTo(m) at n) == n mod (m + 1)
                    proved  | outcome(UpTo(m) at n * (m + 1)) == P
                    proved  | outcome(UpTo(m) at (n, n + m + 1)) == P
                    proved  | grundy(AtLeast(m) at n) == n // m
                    REFUTED | grundy(Changed(m) at n) == n mod (m + 1)
                    REFUTED | grundy(UpTo(m) at n) == min(n mod (m + 1), 200)
                    """)
    void theVerdictIsRight(String verdict, String claim) {
        String text = Run.code(GAMES + "prove " + claim + " for m in 1.. for n in 0..")
                .all();
        assertTrue(text.startsWith(verdict), text);
    }
}
