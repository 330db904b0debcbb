package dev.grundy.cli.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.source.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** With a shell script in Maven's place, whose page is a list of the sources that it saw. */
@DisabledOnOs(OS.WINDOWS)
class PageBuildTest {
    @TempDir
    Path checkout;

    @TempDir
    Path tools;

    private final StringBuilder news = new StringBuilder();

    @BeforeEach
    void prepare() throws IOException {
        Files.writeString(Files.createDirectories(checkout.resolve("src/web")).resolve("a.ts"), "");
        tool("node", "");
        tool("npm", "");
        tool("mvn", "echo \"$@\" >>calls; mkdir -p target/playground; ls src/web >target/playground/service-worker.js");
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(tools.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertTrue(file.toFile().setExecutable(true));
    }

    private PageBuild build() {
        return new PageBuild(checkout, Map.of("PATH", tools.toString()), news::append);
    }

    private static void age(Path page) throws IOException {
        Files.setLastModifiedTime(page.resolve("service-worker.js"), FileTime.fromMillis(1000));
    }

    @Test
    void thePageIsBuiltOnlyIfASourceIsNewer() throws IOException {
        Path page = build().page();
        assertEquals(checkout.resolve("target/playground"), page);
        assertEquals(page, build().page());
        assertEquals(
                List.of("-q -B -Pweb -Dquick -Dmaven.test.skip package"),
                Files.readAllLines(checkout.resolve("calls")));
        age(page);
        assertEquals(page, build().page());
        assertEquals(2, Files.readAllLines(checkout.resolve("calls")).size());
    }

    @Test
    void aBuildElsewhereHasJustThePresentSources(@TempDir Path cache) throws IOException {
        Path page = cache.resolve("target/playground");
        build().buildIn(cache);
        Files.move(checkout.resolve("src/web/a.ts"), checkout.resolve("src/web/b.ts"));
        age(page);
        build().buildIn(cache);
        assertEquals("b.ts\n", Files.readString(page.resolve("service-worker.js")));
        assertFalse(Files.exists(checkout.resolve("target")));
    }

    @Test
    void onlyABuildNeedsNode() throws IOException {
        Path page = build().page();
        Files.delete(tools.resolve("node"));
        assertEquals(page, build().page());
        age(page);
        assertEquals(
                "building the playground needs Node.js, 20.19 or later, with npm",
                assertThrows(Problem.class, build()::page).getMessage());
    }

    @Test
    void aFailedBuildShowsWhatMavenSaid() throws IOException {
        tool("mvn", "echo no luck >&2; exit 1");
        assertEquals(
                "the build of the playground failed",
                assertThrows(Problem.class, build()::page).getMessage());
        assertTrue(news.toString().endsWith("no luck\n"), news::toString);
    }
}
