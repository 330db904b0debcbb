package dev.grundy.cli;

import dev.grundy.cli.repl.SystemTerminal;
import dev.grundy.render.Style;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;

/**
 * The three standard streams, and what is known of the terminal behind them.
 *
 * @param inputIsTerminal whether a person is typing the input
 */
public record Streams(InputStream in, Sink out, Sink err, boolean inputIsTerminal) {
    private static final int NARROWEST = 20;

    /** An output stream, as text in UTF-8. */
    public record Sink(Writer writer, Style style, boolean isTerminal) {
        Sink(OutputStream stream, Style style, boolean isTerminal) {
            this(
                    new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16),
                    style,
                    isTerminal);
        }

        Sink withWidth(int width) {
            return new Sink(writer, new Style(width, style.colour(), style.unicode()), isTerminal);
        }

        /** The text is passed on at once, so that it keeps its place among what other streams print. */
        public void write(String text) {
            try {
                writer.write(style.unicode() ? text : text.replace("misère", "misere"));
                writer.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** These streams, after the terminal has been resized. */
    public Streams withWidth(int width) {
        return width < NARROWEST ? this : new Streams(in, out.withWidth(width), err.withWidth(width), inputIsTerminal);
    }

    /** Java cannot tell which streams are terminals, so the launcher says so, in system properties. */
    static Streams ofProcess() {
        String terminals = Objects.requireNonNullElseGet(System.getProperty("grundy.terminals"), Streams::terminals);
        return new Streams(
                System.in,
                sink(FileDescriptor.out, terminals.contains("1")),
                sink(FileDescriptor.err, terminals.contains("2")),
                terminals.contains("0"));
    }

    /** Without the launcher, as on Windows. A console says nothing about standard error. */
    private static String terminals() {
        return !hasConsole() ? "" : SystemTerminal.showsErrors() ? "012" : "01";
    }

    /** From Java 22 on, a console need not be a terminal. */
    private static boolean hasConsole() {
        Optional<Console> console = Optional.ofNullable(System.console());
        try {
            return console.isPresent()
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console.get()));
        } catch (ReflectiveOperationException unknown) {
            return false;
        }
    }

    private static Sink sink(FileDescriptor descriptor, boolean isTerminal) {
        boolean colour = isTerminal
                && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
        boolean unicode = !isTerminal || !Boolean.getBoolean("grundy.ascii");
        return new Sink(new FileOutputStream(descriptor), new Style(width(), colour, unicode), isTerminal);
    }

    private static int width() {
        String columns = System.getProperty("grundy.columns", System.getenv("COLUMNS"));
        try {
            int width = Integer.parseInt(Objects.requireNonNullElse(columns, ""));
            return width >= NARROWEST ? width : Style.PLAIN.width();
        } catch (NumberFormatException unknown) {
            return Style.PLAIN.width();
        }
    }
}
