package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The samples and the docs' examples of each release still give their results, in the sense of {@link Promise}. A
 * failure here is mended in the product: what is kept of a release is never edited.
 *
 * <p>{@code mvn test -Dquick -Dtest=ReleasesTest -Drelease=0.2.0} keeps this checkout as that release; add
 * {@code -Drelease.checkout=FOLDER} to keep another.
 */
class ReleasesTest {
    private static final Path KEPT = Path.of("src/test/resources/released");
    private static final Pattern LAST_CELL = Pattern.compile("(?m)\\| `([^`]*)` \\|$");

    @BeforeAll
    static void keepANewRelease(@TempDir Path scratch) throws IOException, InterruptedException {
        String version = System.getProperty("release");
        if (version != null) {
            Release.keep(Path.of(System.getProperty("release.checkout", ".")), KEPT.resolve(version), scratch);
        }
    }

    static List<Release> releases() throws IOException {
        try (Stream<Path> folders = Files.list(KEPT)) {
            return folders.sorted().map(Release::new).toList();
        }
    }

    @TestFactory
    List<DynamicTest> statusesAndJsonAreAsRecorded(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Release release : releases()) {
            Path version = release.folder().getFileName();
            Map<String, List<String>> calls =
                    release.copyTo(scratch.resolve(version)).calls();
            assertEquals(calls.keySet(), release.results().keySet());
            release.results()
                    .forEach((place, released) -> tests.add(dynamicTest(version + " " + place, () -> {
                        Run now = Run.of(calls.get(place).toArray(String[]::new));
                        assertAll(
                                version + " " + place,
                                () -> assertEquals(released.status(), now.status(), now.all()),
                                () -> Promise.requireJson(released.json(), now.out()));
                    })));
        }
        return tests;
    }

    @ParameterizedTest
    @MethodSource("releases")
    void examplesPrintWhatThePagesShowed(Release release) throws IOException {
        for (Path page : release.pages()) {
            for (Example example : Example.on(Files.readString(page))) {
                // JSON is held key by key instead.
                if (example.shown() != null && !example.arguments().contains("--json")) {
                    Promise.requireText(example.shown(), example.run().all());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theExamplesOfBuiltInsAndOfTheLibraryAreTrue(Release release) throws IOException {
        for (String page : List.of("docs/built-ins.md", "docs/library.md")) {
            List<String> examples = LAST_CELL
                    .matcher(Files.readString(release.folder().resolve(page)))
                    .results()
                    .map(cell -> cell.group(1))
                    .toList();
            assertNotEquals(List.of(), examples);
            examples.forEach(example -> assertEquals("true\n", Run.code(example).ok(), example));
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theJavaExamplesStillCompileAndPrint(Release release, @TempDir Path scratch)
            throws IOException, InterruptedException {
        assertNotEquals(
                0, Example.requireProgramsToPrintWhatIsShown(release.folder().resolve("docs/java.md"), scratch));
    }
}
