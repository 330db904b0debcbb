package dev.grundy.cli.repl;

import dev.grundy.render.Style;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jline.reader.Buffer;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** The line editor at the prompt, put together from its parts. */
final class PromptReader {
    static final String CONTINUATION = "   ...> ";

    private static final String PROMPT = "grundy> ";
    private static final String INDENT = "  ";
    private static final int LONGEST_HISTORY = 10_000;

    private final LineReader reader;

    PromptReader(Terminal terminal, Style style, Tab tab, @Nullable Path history) {
        LineReaderBuilder builder = Console.readerOn(terminal)
                .parser(new InputParser(terminal, tab))
                .completer(tab)
                .history(new QuietHistory())
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.AUTO_REMOVE_SLASH, false)
                .variable(LineReader.HISTORY_SIZE, LONGEST_HISTORY)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, CONTINUATION);
        if (history != null) {
            builder.variable(LineReader.HISTORY_FILE, history);
        }
        if (style.colour()) {
            builder.highlighter(new Colours());
        } else {
            List.of(
                            LineReader.COMPLETION_STYLE_STARTING,
                            LineReader.COMPLETION_STYLE_DESCRIPTION,
                            LineReader.COMPLETION_STYLE_LIST_STARTING,
                            LineReader.COMPLETION_STYLE_LIST_DESCRIPTION)
                    .forEach(part -> builder.variable(part, "fg:default"));
        }
        reader = InterruptKey.boundIn(builder.build());
        reader.getWidgets().put("indent-or-complete", this::indentOrComplete);
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN))
                .bind(new Reference("indent-or-complete"), "\t");
    }

    /** One input, of any number of lines; empty after Ctrl-C, and null after Ctrl-D. */
    @Nullable
    String read() {
        return Console.read(reader, PROMPT);
    }

    private boolean indentOrComplete() {
        Buffer buffer = reader.getBuffer();
        String before = buffer.upToCursor();
        if (before.substring(before.lastIndexOf('\n') + 1).isBlank() || InputParser.isPasting(reader.getTerminal())) {
            buffer.write(INDENT);
            return true;
        }
        // Not by callWidget, which would swallow a Ctrl-C that is pressed while the list shows.
        return Objects.requireNonNull(reader.getBuiltinWidgets().get(LineReader.COMPLETE_WORD))
                .apply();
    }
}
