package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.cli.Run;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.builtin.Builtins;
import dev.grundy.run.library.Library;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every example in the README, the docs and the golden pages. A {@code grundy} block is a script;
 * an {@code output} block after it is all that it prints, and without one it must just succeed. A
 * {@code console} block that starts with {@code $ ./grundy} is a call with its output.
 *
 * <p>{@code mvn test -Dtest=DocsTest -Drewrite} writes the outputs and the generated pages anew, for review.
 */
class DocsTest {
    private static final boolean REWRITE = System.getProperty("rewrite") != null;
    private static final java.util.regex.Pattern EXAMPLE =
            java.util.regex.Pattern.compile("(?ms)^```grundy\n(?<script>.*?)^```\n(?:\n```output\n(?<output>.*?)^```)?"
                    + "|^```console\n\\$ \\./grundy (?<call>(?:[^'\n]|'[^']*')*)\n(?<shown>.*?)^```");

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        for (String folder : List.of("docs", "src/test/resources/golden")) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesPrintWhatIsShown(Path page) throws IOException {
        String text = Files.readString(page);
        StringBuilder actual = new StringBuilder();
        int copied = 0;
        for (Matcher example = EXAMPLE.matcher(text); example.find(); ) {
            boolean isScript = example.group("script") != null;
            Run run = isScript ? Run.code(example.group("script")) : Run.of(words(example.group("call")));
            String group = isScript ? "output" : "shown";
            if (example.group(group) == null) {
                run.ok();
            } else {
                actual.append(text, copied, example.start(group)).append(run.all());
                copied = example.end(group);
            }
        }
        requireText(page, actual.append(text, copied, text.length()).toString());
    }

    @Test
    void theReferenceListsEachBuiltIn() throws IOException {
        StringBuilder page =
                new StringBuilder("# Built-ins\n\nEach name can be declared again. Each example gives `true`.\n");
        for (Builtins.Subject subject : Builtins.SUBJECTS) {
            page.append("\n## " + subject.title() + "\n\n| Name | Meaning | Example |\n|---|---|---|\n");
            for (Builtin builtin : subject.builtins()) {
                assertEquals("true\n", Run.code(builtin.example()).ok(), builtin.example());
                page.append(
                        "| `%s` | %s | `%s` |\n".formatted(builtin.usage(), builtin.description(), builtin.example()));
            }
        }
        requireText(Path.of("docs/built-ins.md"), page.toString());
    }

    @Test
    void theLibraryPageListsEachEntry() throws IOException {
        StringBuilder page =
                new StringBuilder(Files.readString(Path.of("docs/library.md")).replaceFirst("(?s)\\| Name .*", ""));
        page.append("| Name | Rules | Example |\n|---|---|---|\n");
        for (Library.Item item : Library.items()) {
            assertEquals("true\n", Run.code(item.example()).ok(), item.example());
            page.append("| `%s` | %s | `%s` |\n".formatted(item.usage(), item.description(), item.example()));
        }
        requireText(Path.of("docs/library.md"), page.toString());
    }

    /** Each program of the page is compiled and run against the project's classes. */
    @Test
    void theJavaExamplesPrintWhatIsShown(@TempDir Path folder) throws IOException, InterruptedException {
        Matcher example = java.util.regex.Pattern.compile("(?ms)^```java\\n(.*?)^```\\n\\n```text\\n(.*?)^```")
                .matcher(Files.readString(Path.of("docs/java.md")));
        int programs = 0;
        for (; example.find(); programs++) {
            Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
            Process java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            source.toString())
                    .redirectErrorStream(true)
                    .start();
            assertEquals(
                    example.group(2),
                    new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).replace("\r", ""));
            assertEquals(0, java.waitFor());
        }
        assertEquals(2, programs);
    }

    private static void requireText(Path page, String text) throws IOException {
        if (REWRITE) {
            Files.writeString(page, text);
        }
        assertEquals(Files.readString(page), text, page + " is out of date");
    }

    /** Splits a call as a shell would, for words and single quotes. */
    private static String[] words(String call) {
        return java.util.regex.Pattern.compile("'([^']*)'|\\S+")
                .matcher(call)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .toArray(String[]::new);
    }
}
