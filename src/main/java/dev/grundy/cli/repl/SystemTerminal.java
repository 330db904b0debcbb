package dev.grundy.cli.repl;

import dev.grundy.render.Style;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.Signals;

/** The terminal of this process, as JLine finds it. */
public final class SystemTerminal {
    /** JLine logs a stack trace for each thing that it does without. The field keeps the level from being collected. */
    private static final Logger LOG = Logger.getLogger("org.jline");

    static {
        LOG.setLevel(System.getenv("GRUNDY_DEBUG") == null ? Level.OFF : Level.INFO);
    }

    private SystemTerminal() {}

    /** Whether standard error is known to be a terminal. */
    public static boolean showsErrors() {
        try {
            return TerminalProvider.load("jni").isSystemStream(SystemStream.Error);
        } catch (IOException | LinkageError unknown) {
            return false;
        }
    }

    static Terminal open() throws IOException {
        // A terminal that this computer has no description of is most likely a new one, and those all follow xterm.
        InfoCmp.setDefaultInfoCmp(
                Objects.requireNonNullElse(System.getenv("TERM"), "xterm"), () -> InfoCmp.getDefaultInfoCmp("xterm"));
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .providers("jni,exec")
                .dumb(true)
                .encoding(StandardCharsets.UTF_8)
                .stdinEncoding(StandardCharsets.UTF_8)
                .stdoutEncoding(StandardCharsets.UTF_8)
                .stderrEncoding(StandardCharsets.UTF_8)
                .build();
        if (Console.isDumb(terminal)) {
            // JLine leaves a dumb terminal's signals alone, so Ctrl-C would end the program.
            Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
        } else if (terminal.getWidth() == 0 || terminal.getHeight() == 0) {
            // Some containers and serial lines report no size, and the line editor would then have no room.
            terminal.setSize(new Size(Style.PLAIN.width(), 24));
        }
        return terminal;
    }
}
