package dev.grundy.cli.repl;

import dev.grundy.cli.ProgressLine;
import dev.grundy.cli.Streams;
import dev.grundy.engine.Budget;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import java.util.function.Consumer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** The person at the terminal: what is said to them, their short answers, and their Ctrl-C. */
final class Console {
    private final Terminal terminal;
    private final Streams streams;
    private final Budget budget;
    private final ProgressLine progress;
    /** Answers have a history of their own, which is not kept. */
    private final LineReader answers;

    Console(Terminal terminal, Streams streams, Budget budget, ProgressLine progress) {
        this.terminal = terminal;
        this.streams = streams;
        this.budget = budget;
        this.progress = progress;
        this.answers = InterruptKey.boundIn(readerOn(terminal).build());
        // While it reads a line, the line editor puts its own handler in this one's place.
        terminal.handle(Terminal.Signal.INT, signal -> budget.interrupt());
    }

    static boolean isDumb(Terminal terminal) {
        return terminal.getType().startsWith(Terminal.TYPE_DUMB);
    }

    /** Writes what the line editor leaves out on a dumb terminal. */
    static void writeIfDumb(Terminal terminal, String text) {
        if (isDumb(terminal)) {
            terminal.writer().print(text);
            terminal.flush();
        }
    }

    /** What was typed; empty after Ctrl-C, and null after Ctrl-D. */
    static @Nullable String read(LineReader reader, String prompt) {
        try {
            return reader.readLine(prompt);
        } catch (UserInterruptException | EndOfFileException ended) {
            writeIfDumb(reader.getTerminal(), "\n");
            return ended instanceof UserInterruptException ? "" : null;
        }
    }

    static LineReaderBuilder readerOn(Terminal terminal) {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("grundy")
                // Or the line editor would take the ! of != for a reference to its history.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true);
    }

    /** The streams, at the width that the terminal has now. */
    Streams streams() {
        return streams.withWidth(terminal.getWidth());
    }

    Style style() {
        return streams().out().style();
    }

    ProgressLine progress() {
        return progress;
    }

    void show(Consumer<Page> writing) {
        Page page = new Page(style());
        writing.accept(page);
        progress.print(() -> streams.out().write(page.toString()));
    }

    void say(String sentence) {
        show(page -> page.wrap(sentence, 0));
    }

    /** One line; empty after Ctrl-C, and null after Ctrl-D. */
    @Nullable
    String ask(String prompt) {
        String answer = progress.aside(() -> read(answers, prompt));
        renewBudget();
        return answer == null ? null : answer.strip();
    }

    /** A time limit applies to each input, and not to the time that it takes to type. */
    void renewBudget() {
        budget.renew();
    }
}
