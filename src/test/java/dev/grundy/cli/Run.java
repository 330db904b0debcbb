package dev.grundy.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.engine.Budget;
import dev.grundy.render.Style;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** One call of the command, in this process. */
public record Run(int status, String out, String err) {
    public static Run of(String... arguments) {
        return withInput("", arguments);
    }

    public static Run code(String code) {
        return of("-e", code);
    }

    public static Run withInput(String input, String... arguments) {
        return call(input, Style.PLAIN, new Budget(), arguments);
    }

    static Run call(String input, Style style, Budget budget, String... arguments) {
        return call(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), style, budget, arguments);
    }

    static Run call(InputStream input, Style style, Budget budget, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams =
                new Streams(input, new Streams.Sink(out, style, false), new Streams.Sink(err, style, false), false);
        int status = new CommandLine(streams, budget).run(List.of(arguments));
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Both streams, results first. */
    public String all() {
        return out + err;
    }

    /** Asserts that all went well, and gives the output. */
    public String ok() {
        assertEquals(
                0,
                status,
                () -> all().lines().filter(line -> !line.startsWith("passed")).collect(Collectors.joining("\n")));
        return out;
    }
}
