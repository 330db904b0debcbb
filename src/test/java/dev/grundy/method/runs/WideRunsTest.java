package dev.grundy.method.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.model.value.Convention;
import dev.grundy.planner.Trial;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WideRunsTest {
    private static final int GAMES = Integer.getInteger("fuzz.games", 30);
    private static final Trial ALONE = Trial.eager(WideRuns.class::isInstance);

    /** The values by the mex, from a count of each value among the options. */
    private static int[] byMex(List<Run> amounts, int sinkValue, int heaps) {
        int[] values = new int[heaps];
        int[] counts = new int[heaps + 2];
        for (int heap = 0; heap < heaps; heap++) {
            for (Run run : amounts) {
                if (heap >= run.low()) {
                    counts[values[(int) (heap - run.low())]]++;
                }
                if (heap > run.high()) {
                    counts[values[(int) (heap - run.high() - 1)]]--;
                }
            }
            values[heap] = heap < amounts.get(0).low() ? sinkValue : 0;
            while (counts[values[heap]] > 0) {
                values[heap]++;
            }
        }
        return values;
    }

    @Test
    void staircasesHaveTheValuesOfTheMex() {
        for (int seed = 0; seed < 3 * GAMES; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            List<Run> amounts = new ArrayList<>();
            long low = 1L + random.nextInt(seed % 3 == 0 ? 2 : 12);
            for (int runs = 1 + random.nextInt(3); runs > 0; runs--) {
                amounts.add(new Run(low, low + random.nextInt(random.nextInt(5) == 0 ? 3 : 250)));
                low = amounts.get(amounts.size() - 1).high() + 2 + random.nextInt(250);
            }
            Convention convention = seed % 4 == 0 ? Convention.MISERE : Convention.NORMAL;
            int[] values = byMex(amounts, convention.sinkValue(), 6000);
            Staircases staircases = new Staircases(amounts, convention, new Budget());
            for (int heap = values.length - 1; heap >= 0; heap--) {
                long standIn = staircases.standIn(BigInteger.valueOf(heap), Long.MAX_VALUE);
                assertEquals(values[heap], staircases.value(standIn), amounts::toString);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "= take <3..20, 41, 50..70> | true",
                "= take (7..) | true",
                "(n) { take 2..30; move n - k for k in 45..n if k < 60 and k != 50 } | true",
                "(n) { move a for a in n - 33..n - 4 } | true",
                "(n) { move a for a in max(0, n - 33)..n - 4 } | true",
                "(n) { take k + 40j for j in 0..2 for k in 3..11; take 5..20 } | true",
                "(n) { take 1..min(n, 9) if n > 20 } | false",
                "(n) { move n - k for k in 0..9 } | false",
                "(n) { take k for k in 1..30 if 5 // (k - 17) < 9 } | false"
            })
    void everySpellingGivesThePlainAnswers(String game, boolean isTaken) {
        String script = "game G " + game + """

                print grundy(G at n), grundy(misere(G) at n), winning_choices(G + Nim at (n, 2)) for n in 0..400 by 7
                print [a for a in 0..300 if is_move(G at 300, a)], choices(G at 55), winning_moves(misere(G) at 222)""";
        assertEquals(Trial.PLAIN.run(script), ALONE.run(script));
        assertEquals(
                isTaken, ALONE.run("game G " + game + "; sum G at 300").text().contains("staircase"));
    }

    /** Taking from L to R, a heap n has the value (n mod (L + R)) // L. */
    @ParameterizedTest
    @ValueSource(strings = {"= take <L..R>", "= take <L..2L, 2L..R>", "(n) { move n - k for k in L..min(n, R) }"})
    void aWideRunNeedsNoTable(String game) {
        String report = Trial.STANDARD.ok("let L = 123456789; let R = 3456789012; game G " + game + """

                check grundy(G at n) == (n mod (L + R)) // L for n in [10^9, 10^17, 10^30]
                sum G at 10^30""");
        assertTrue(report.contains("123,456,789 winning moves"), report);
    }
}
