package dev.grundy.run.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.planner.Plan;
import dev.grundy.session.BarePlatform;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import dev.grundy.source.FileAccess;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The scripts run on the test's own stack, which holds a few thousand calls at most. */
class UnwinderTest {
    private static Transcript onAShallowStack(String script) {
        BarePlatform platform = new BarePlatform();
        Machine shallow = new Machine() {
            @Override
            public boolean hasDeepStack() {
                return false;
            }
        };
        FileAccess files = new FileAccess(platform.files(), true, InputStream.nullInputStream());
        return new Session(new Settings(Plan.STANDARD, files, new Budget(shallow), platform)).run(script);
    }

    @Test
    void deepCallsGiveTheirValues() throws IOException {
        Transcript run = onAShallowStack(Files.readString(Path.of("src/test/resources/scripts/deep-calls.game"))
                + "check steps(200_000) == 200_000");
        assertEquals(Status.OK, run.status(), run.text());
    }

    @Test
    void aDeepErrorHasTheNotesOfWhatWasOpen() {
        String script = """
                let f(n) = if n == 0 then 1 / n else f(n - 1)
                game G(n) { move n - 1 if n > 0 and f(500) > 0 }
                grundy(G at 3)
                """;
        assertEquals(new Session().run(script).text(), onAShallowStack(script).text());
    }
}
