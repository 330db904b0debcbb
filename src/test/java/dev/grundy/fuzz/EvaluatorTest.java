package dev.grundy.fuzz;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Trial;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random scripts end in a result or a diagnostic, and no plan changes the result. */
class EvaluatorTest {
    private static final int FIRST_SEED = Integer.getInteger("fuzz.from", 0);
    private static final int SCRIPTS = Integer.getInteger("fuzz.scripts", 200);

    /** The states are small, so only an eager plan takes them to compiled code. */
    private static final List<Trial> TRIALS = List.of(Trial.STANDARD, Trial.EAGER, Trial.EAGER.bare());

    @Test
    void randomScriptsMeanTheSameWithoutShortcuts() {
        assertAll(IntStream.range(FIRST_SEED, FIRST_SEED + SCRIPTS).mapToObj(seed -> () -> compare(script(seed))));
    }

    @Test
    void manyOfTheirGamesReachCompiledCode() {
        long compiled = IntStream.range(0, 50)
                .mapToObj(seed -> script(seed).lines().limit(3).collect(Collectors.joining("\n")) + "\nsum G at 5")
                .filter(script -> briefly(Trial.EAGER, script).text().contains("by compiled rules"))
                .count();
        assertTrue(compiled >= 10, "only " + compiled + " did");
    }

    private static String script(int seed) {
        return new RandomScript(new Random(seed * 0x9E3779B97F4A7C15L)).script();
    }

    private static void compare(String script) {
        Transcript plain = briefly(Trial.PLAIN, script);
        for (Trial trial : TRIALS) {
            Transcript quick = briefly(trial, script);
            String context = script + "\n" + quick.text() + plain.text();
            if (quick.status() != Status.LIMIT && plain.status() != Status.LIMIT) {
                assertEquals(plain.status(), quick.status(), context);
                // A report names its method, so only a bare value is the same to the letter.
                if (quick.text().lines().count() <= 1) {
                    assertEquals(plain.text(), quick.text(), context);
                }
            }
        }
    }

    private static Transcript briefly(Trial trial, String script) {
        Budget budget = new Budget();
        budget.limitTime(Duration.ofMillis(300));
        return trial.session(budget).run(script);
    }
}
