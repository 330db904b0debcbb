package dev.grundy.fuzz;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.grundy.cli.Run;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random scripts end in a result or a diagnostic, and shortcuts do not change the result. */
class EvaluatorTest {
    private static final int FIRST_SEED = Integer.getInteger("fuzz.from", 0);
    private static final int SCRIPTS = Integer.getInteger("fuzz.scripts", 200);
    private static final int LIMIT_REACHED = 3;

    @Test
    void randomScriptsMeanTheSameWithoutShortcuts() {
        assertAll(IntStream.range(FIRST_SEED, FIRST_SEED + SCRIPTS).mapToObj(seed -> () -> compare(seed)));
    }

    private static void compare(int seed) {
        String script = new RandomScript(new Random(seed * 0x9E3779B97F4A7C15L)).script();
        Run quick = Run.of("--time-limit", "0.3", "-e", script);
        Run plain = Run.of("--time-limit", "0.3", "--plain", "-e", script);
        String context = "seed " + seed + "\n" + script + "\n" + quick.all() + plain.all();
        assertFalse(context.contains("grundy itself"), context);
        if (quick.status() != LIMIT_REACHED && plain.status() != LIMIT_REACHED) {
            assertEquals(plain.status(), quick.status(), context);
            // A report names its method, so only a bare value is the same to the letter.
            if (quick.out().lines().count() <= 1) {
                assertEquals(plain.out(), quick.out(), context);
            }
        }
    }
}
