package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An example on a page. A {@code grundy} block is a script; an {@code output} block after it is all that it prints. A
 * {@code console} block that starts with {@code $ ./grundy} is a call with its output.
 *
 * @param shown the output, if the page has it
 * @param shownAt where on the page the output starts
 */
record Example(int line, List<String> arguments, @Nullable String shown, int shownAt) {
    private static final Pattern BLOCKS =
            Pattern.compile("(?ms)^```grundy\n(?<script>.*?)^```\n(?:\n```output\n(?<output>.*?)^```)?"
                    + "|^```console\n\\$ \\./grundy (?<call>(?:[^'\n]|'[^']*')*)\n(?<shown>.*?)^```");
    private static final Pattern PROGRAM = Pattern.compile("(?ms)^```java\\n(.*?)^```\\n\\n```text\\n(.*?)^```");

    static List<Example> on(String page) {
        List<Example> examples = new ArrayList<>();
        for (Matcher block = BLOCKS.matcher(page); block.find(); ) {
            String script = block.group("script");
            String output = script != null ? "output" : "shown";
            examples.add(new Example(
                    (int) page.substring(0, block.start()).lines().count() + 1,
                    script != null ? List.of("-e", script) : words(block.group("call")),
                    block.group(output),
                    block.start(output)));
        }
        return examples;
    }

    Run run() {
        return Run.of(arguments.toArray(String[]::new));
    }

    /** Compiles and runs each Java program of a page against the project's classes, and gives their number. */
    static int requireProgramsToPrintWhatIsShown(Path page, Path folder) throws IOException, InterruptedException {
        int programs = 0;
        for (Matcher program = PROGRAM.matcher(Files.readString(page)); program.find(); programs++) {
            Path source = Files.writeString(folder.resolve("Example.java"), program.group(1));
            Process java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            source.toString())
                    .redirectErrorStream(true)
                    .start();
            assertEquals(
                    program.group(2),
                    new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).replace("\r", ""));
            assertEquals(0, java.waitFor());
        }
        return programs;
    }

    /** Splits a call as a shell would, for words and single quotes. */
    private static List<String> words(String call) {
        return Pattern.compile("'([^']*)'|\\S+")
                .matcher(call)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .toList();
    }
}
