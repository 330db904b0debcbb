package dev.grundy.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.planner.Plan;
import dev.grundy.planner.Trial;
import dev.grundy.source.FileAccess;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The core needs nothing of the JVM's platform: with closures, and without Z3, threads or a disk, the samples run. */
class BarePlatformTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("samples"))) {
            return files.filter(file -> file.toString().endsWith(".game"))
                    .sorted()
                    .toList();
        }
    }

    /** Automata stand in for the solver, or the claim is undecided and says why. A drawing is laid out in another way. All else is the same. */
    @ParameterizedTest
    @MethodSource("samples")
    void aSampleGivesTheSameResults(Path sample) throws IOException {
        String script = Files.readString(sample);
        List<String> expected = onTheJvm(script);
        List<String> bare = Trial.STANDARD.bare().run(script).json();
        assertEquals(expected.size(), bare.size(), bare::toString);
        for (int i = 0; i < bare.size(); i++) {
            if (!bare.get(i).contains("there is no solver here")) {
                assertEquals(withoutMeans(expected.get(i)), withoutMeans(bare.get(i)));
            }
        }
    }

    @Test
    void largeQuestionsRunOnClosures() {
        // Taking at most half, g(2k) = k.
        String report = Trial.STANDARD.bare().ok("game G(n) { take 1..n/2 }; sum G at 100_000");
        assertTrue(report.contains("value: 50000") && report.contains("windows along rays"), report);
    }

    private static String withoutMeans(String json) {
        return json.replace(" with automata", "")
                .replace("\"automata\"", "\"linear arithmetic\"")
                .replaceAll("\"bytes\":\\d+", "");
    }

    private static List<String> onTheJvm(String script) {
        FileAccess inMemory = new FileAccess(new MemoryFiles(), true, InputStream.nullInputStream());
        return new Session(new Settings(Plan.STANDARD, inMemory, new Budget(), new JvmPlatform()))
                .run(script)
                .json();
    }
}
