package dev.grundy.cli.repl;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.ProgressLine;
import dev.grundy.cli.Streams;
import dev.grundy.render.Style;
import dev.grundy.session.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.ExternalTerminal;

/** The real prompt, on a JLine terminal over streams, with the test at the keyboard. */
final class Sitting implements AutoCloseable {
    /** The editor turns bracketed paste on as it starts to read a line, and off as it ends. */
    private static final String READING = "\u001b[?2004h";

    private static final String READ = "\u001b[?2004l";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final PipedOutputStream keyboard = new PipedOutputStream();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final Terminal terminal;
    private final CompletableFuture<Void> repl;

    Sitting(Path history, Style style, String... files) throws IOException {
        terminal = new ExternalTerminal(
                "test", "xterm", new PipedInputStream(keyboard, 1 << 16), screen, StandardCharsets.UTF_8);
        terminal.setSize(new Size(style.width(), 50));
        Streams.Sink sink = new Streams.Sink(terminal.writer(), style, true);
        Streams streams = new Streams(InputStream.nullInputStream(), sink, sink, true);
        Settings settings = Settings.standard();
        repl = CompletableFuture.runAsync(
                () -> {
                    try (ProgressLine progress = new ProgressLine(sink, settings.budget())) {
                        new Repl(terminal, streams, settings, progress, false, history).run(List.of(files), List.of());
                    }
                },
                work -> new Thread(work).start());
        awaitPrompt(0);
    }

    Sitting(String... files) throws IOException {
        this(null, Style.PLAIN, files);
    }

    /** Types a line, and gives what is printed before the next prompt. */
    String enter(String line) throws IOException {
        int from = press(line + "\r");
        return awaitPrompt(from);
    }

    String paste(String text) throws IOException {
        return enter("\u001b[200~" + text + "\u001b[201~");
    }

    /** Presses keys until some text shows, and gives all that they put on the screen. */
    String type(String keys, String awaited) throws IOException {
        int from = press(keys);
        await(() -> raw().indexOf(awaited, from) >= 0);
        return raw().substring(from);
    }

    String interrupt() throws IOException {
        return awaitPrompt(press("\u0003"));
    }

    /** Types Ctrl-C and a line in one burst, and gives what that line prints. */
    String interruptAndEnter(String line) throws IOException {
        int from = press("\u0003" + line + "\r");
        await(() -> raw().indexOf(READING, from) >= 0);
        return awaitPrompt(raw().indexOf(READING, from) + READING.length());
    }

    /** Presses keys that must end the run. */
    void leave(String keys) throws IOException {
        press(keys);
        await(repl::isDone);
        repl.join();
    }

    String raw() {
        return screen.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void close() throws IOException {
        keyboard.close();
        terminal.close();
    }

    private int press(String keys) throws IOException {
        int from = raw().length();
        keyboard.write(keys.getBytes(StandardCharsets.UTF_8));
        keyboard.flush();
        return from;
    }

    private String awaitPrompt(int from) {
        await(() -> {
            int start = raw().indexOf(READING, from);
            return start >= 0 && raw().substring(start).matches("(?s).*(> |\\] ).*");
        });
        String shown = raw().substring(from, raw().indexOf(READING, from));
        return shown.substring(Math.max(0, shown.indexOf(READ)))
                .replaceAll("\u001b(\\[[0-9;?]*[A-Za-z]|[=>])", "")
                .replace("\r\n", "\n")
                // What a carriage return follows is written over: the progress line.
                .replaceAll("[^\n]*\r", "")
                .strip();
    }

    private void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, () -> "the prompt did not answer:\n" + raw());
            LockSupport.parkNanos(2_000_000);
        }
    }
}
