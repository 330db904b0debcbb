package dev.grundy.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Plan;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A script can be kept from files, and stopped; work that cannot be stopped is left behind. */
class ConfinementTest {
    private final CompletableFuture<Thread> stuck = new CompletableFuture<>();
    private final CompletableFuture<Integer> release = new CompletableFuture<>();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final MemoryFiles store = new MemoryFiles();
    private final Budget budget = new Budget();

    /** Reading its input is work that never looks at the clock. */
    private final Session session = new Session(new Settings(
            Plan.STANDARD,
            new FileAccess(store, true, new InputStream() {
                @Override
                public int read() {
                    return read(new byte[1], 0, 1);
                }

                @Override
                public int read(byte[] bytes, int from, int length) {
                    stuck.complete(Thread.currentThread());
                    return release.join();
                }
            }),
            budget,
            Platform.standard()));

    private Status enter(String text) {
        return session.enter(Source.of("prompt", text), new Listener() {
            @Override
            public void result(Result result) {
                heard.add(((Report.Shown) result.report()).text());
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                heard.add(diagnostic.kind().name());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"LIMIT", "INTERRUPT"})
    void workThatIsLeftBehindTouchesNothingLater(String cause) throws InterruptedException {
        enter("let x = 1; game G(n) { take 1..2 }; 5");
        enter("let f(n) = grundy(G at n) + x + _; 7");
        if (cause.equals("LIMIT")) {
            budget.limitTime(Duration.ofSeconds(1));
        } else {
            var unused = stuck.thenRun(session::interrupt);
        }
        assertFalse(enter("let x = len(lines(\"-\")); let y = 2; 9; table Nim at 0..1 to \"t.csv\"")
                .isComplete());
        budget.resume();
        budget.limitTime(Duration.ofMinutes(1));
        release.complete(-1);
        stuck.join().join();
        enter("[x, f(5), _]");
        enter("y");
        assertEquals(List.of("5", "7", cause, "[1, 8, 7]", "ERROR"), heard);
        assertEquals(List.of(), store.list(""));
    }

    @Test
    void aProgramCanForbidFiles(@TempDir Path folder) throws IOException {
        String secret = Files.writeString(folder.resolve("a.game"), "let a = 1")
                .toString()
                .replace('\\', '/');
        Session confined = Session.builder().forbidFiles().build();
        for (String script : List.of("lines(\"%s\")", "use \"%s\"", "table Nim at 0..1 to \"%s.csv\"")) {
            assertEquals(Status.ERROR, confined.run(script.formatted(secret)).status());
            assertEquals(
                    Status.OK,
                    Session.builder().build().run(script.formatted(secret)).status());
        }
    }

    @Test
    void eachRunHasTheWholeTime() {
        Session timed = Session.builder().timeLimit(Duration.ofMillis(800)).build();
        assertEquals(Status.LIMIT, timed.run("any(false for k in 1..)").status());
        assertEquals("2\n", timed.run("1 + 1").text());
    }
}
