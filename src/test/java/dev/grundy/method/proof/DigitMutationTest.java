package dev.grundy.method.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Changes true theorems on digits, and their rules, only beyond every state that is sampled or tried first. So
 * nothing but the automata stands between a mutant and "proved".
 */
class DigitMutationTest {
    private static final String WYTHOFF =
            "move (0..x-1, y); move (x, 0..y-1); move (x - k, y - k) for k in 1..min(x, y)";

    /** Each counterexample is the first P-position that gains a move to another, or the first N-position that loses its only one. */
    static Stream<Arguments> mutants() {
        return Stream.of(
                Arguments.of(
                        "game G(x, y) { " + WYTHOFF + "; move (0, 0) if x == 2584 }",
                        "outcome(G(x, y)) == P iff min(x, y) == floor(abs(x - y) * phi) for x in 0.. for y in 0..",
                        "x = 2584, y = 4181"),
                Arguments.of(
                        "game G(x, y) { move (k, y) for k in 0..x-1 if x != 2^30 or k > 0; move (x, 0..y-1) }",
                        "grundy(G(x, y)) == x xor y for x in 0.. for y in 0..",
                        "x = 1073741824, y = 0"),
                Arguments.of(
                        "game G(n) { take k for k in ceil(n / 2)..n if k < 2^20 }",
                        "grundy(G at n) == bit_length(n) for n in 0..",
                        "n = 1048576"),
                Arguments.of(
                        "game G = take ({2^k for k in 0..} + {3 * 2^20})",
                        "grundy(G at n) == n mod 3 for n in 0..",
                        "n = 3145728"),
                Arguments.of("", "grundy(Ruler at n) == min(2^valuation(n), 2^40) for n in 1..", "n = 2199023255552"));
    }

    @ParameterizedTest
    @MethodSource("mutants")
    void aMutantIsRefutedAtItsFirstFault(String rules, String claim, String counterexample) {
        Run run = Run.code(rules + "\nprove " + claim);
        assertEquals(1, run.status(), run.all());
        assertTrue(run.out().startsWith("REFUTED") && run.out().contains(": " + counterexample + "\n"), run.all());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    prove (2^40 - n) xor 1 >= 0 for n in 0..                                   | n = 1099511627777
                    prove valuation(n - 10^9) >= 0 for n in 0..                                | n = 1000000000
                    prove any(min(zeckendorf(10^7 - k)) > 0 for k in n..n) for n in 0..        | n = 10000000
                    """)
    void aTermThatFailsFarOutIsAnError(String script, String at) {
        Run run = Run.code(script);
        assertEquals(2, run.status(), run.all());
        assertTrue(run.err().contains(at), run.all());
    }
}
