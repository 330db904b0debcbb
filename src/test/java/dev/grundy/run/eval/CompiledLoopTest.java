package dev.grundy.run.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.CaseLister;
import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.method.Prover;
import dev.grundy.planner.Plan;
import dev.grundy.planner.Trial;
import dev.grundy.session.BarePlatform;
import dev.grundy.session.Platform;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiled loops against the evaluator: the same results, counts, counterexamples and errors. */
class CompiledLoopTest {
    private static final int SCRIPTS = Integer.getInteger("fuzz.scripts", 60);
    private static final Plan EAGER = new Plan(method -> !(method instanceof Prover), true);

    /** Counts the loops that are compiled, and the items that they run to the end. */
    private static final class Watch implements InvocationHandler {
        private final Platform platform;
        private int loops;
        private long items;

        Watch(Platform platform) {
            this.platform = platform;
        }

        Transcript run(Plan plan, String script) {
            return new Trial(plan, proxy(Platform.class)).run(script);
        }

        private <T> T proxy(Class<T> type) {
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
        }

        @Override
        public Object invoke(Object proxy, java.lang.reflect.Method method, Object[] arguments) throws Throwable {
            Object result;
            try {
                result = method.invoke(proxy instanceof BackEnd ? platform.backEnd() : platform, arguments);
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
            return result instanceof BackEnd
                    ? proxy(BackEnd.class)
                    : result instanceof CaseLister lister ? watched(lister) : result;
        }

        private CaseLister watched(CaseLister lister) {
            loops++;
            return new CaseLister() {
                @Override
                public void list(long[] variables, LongConsumer sink) {
                    lister.list(variables, sink);
                    items++;
                }
            };
        }
    }

    @Test
    void randomLoops() {
        int compiled = 0;
        int failing = 0;
        for (int seed = 0; seed < SCRIPTS; seed++) {
            String script = new RandomLoops(seed).script();
            Transcript plain = Trial.PLAIN.run(script);
            Watch watch = new Watch(seed % 3 == 0 ? new BarePlatform() : new JvmPlatform());
            assertEquals(plain, watch.run(EAGER, script), script);
            compiled += watch.items > 0 ? 1 : 0;
            failing += watch.items > 0 && plain.status() != Status.OK ? 1 : 0;
        }
        assertTrue(
                compiled >= SCRIPTS / 2 && failing >= SCRIPTS / 20,
                compiled + " were compiled, and " + failing + " of them fail");
    }

    /** The sum of (x + y) mod 2 over a square with an even side is half its area. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "print sum(grundy(G at (x, y)) for x in 0..799 for y in 0..799)",
                "print count(y for y in 0..799 for x in 0..799 if wins(G(x, y)))",
                "let won(p) = outcome(p) == N\nlet f(n) = 2 * sum(1 for x in 0..n for y in 0..x if won(G(x, y)))\nprint f(799)",
                "print sum([sum([grundy(G(x, y)) for y in 0..799]) for x in 0..799])",
                "print sum(grundy(T + T at cell) for cell in board(800, 800))",
                "print sum(count(y for y in 0..799 if T(x) != T(y)) for x in 0..799)"
            })
    void aLongLoopIsCompiledInAnySpelling(String loop) {
        Watch watch = new Watch(new JvmPlatform());
        Transcript transcript = watch.run(
                Plan.STANDARD, "game G(x, y) { move (x - 1, y); move (x, y - 1) }\ngame T = take <1>\n" + loop);
        assertEquals("320000", transcript.text().strip());
        assertTrue(watch.items > 0);
    }

    /** The values of {@code take <1, 2>} are n mod 3. */
    @Test
    void casesThatDifferOnlyInTheirValueAreCountedByAHistogram() {
        String script = """
                game G = take <1, 2>
                let g(n) = grundy(G(n))
                print sum(g(n)^2 + 1 for n in 1..3 * 10^20) / 10^20, count(n for n in 1..3 * 10^17 if g(n) == 2) / 10^17
                """;
        assertEquals("8 1", Trial.STANDARD.ok(script).strip());
    }

    @Test
    void aListIsHandedOnInPieces() {
        assertEquals(
                "1500000 1499999",
                Trial.STANDARD
                        .ok("let xs = [1000x + y for x in 0..1499 for y in 0..999]\nprint len(xs), last(xs)")
                        .strip());
    }

    @Test
    void shortLoopsAndPlainOnesAreNotCompiled() {
        Watch watch = new Watch(new JvmPlatform());
        assertEquals(
                "50005000",
                watch.run(Plan.STANDARD, "print sum(n for n in 1..10000)")
                        .text()
                        .strip());
        assertEquals(
                "45000150000",
                watch.run(Plan.PLAIN, "print sum(n for n in 1..300000)").text().strip());
        assertEquals(0, watch.loops);
    }

    @ParameterizedTest
    @ValueSource(strings = {"print count(n for n in 0..10^15)", "check x + y >= 0 for x in 0..10^7 for y in 0..10^7"})
    void theTimeLimitStopsIt(String script) {
        Budget budget = new Budget();
        budget.limitTime(Duration.ofMillis(100));
        assertTrue(Trial.STANDARD.session(budget).run(script).text().contains("time limit"));
    }
}
