package dev.grundy.cli.repl;

import dev.grundy.editor.Completions;
import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.source.Source;
import java.io.IOException;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.terminal.Terminal;

/** Tells the line editor whether Enter ends the input, and which word Tab is to complete. */
final class InputParser implements Parser {
    private static final long PASTE_MILLIS = 10;

    private final Terminal terminal;
    private final Tab tab;

    /** The start of a word as it was typed, up to the cursor, and what may replace it. */
    record Word(String line, int cursor, String typed, List<Completions.Offer> offers) implements CompletingParsedLine {
        /** The line editor matches the offers against this. */
        @Override
        public String word() {
            return Source.of("", typed).text();
        }

        @Override
        public int wordCursor() {
            return word().length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return rawWordLength();
        }

        @Override
        public int rawWordLength() {
            return typed.codePointCount(0, typed.length());
        }
    }

    InputParser(Terminal terminal, Tab tab) {
        this.tab = tab;
        this.terminal = terminal;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && goesOn(line)) {
            if (Console.isDumb(terminal) && !isPasting(terminal)) {
                Console.writeIfDumb(terminal, PromptReader.CONTINUATION);
            }
            throw new EOFError(-1, -1, "the input goes on");
        }
        return context == ParseContext.COMPLETE ? wordAt(line, cursor) : new Word(line, cursor, "", List.of());
    }

    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    /** Whether more text has already arrived: a terminal that does not mark a paste sends it as fast typing. */
    static boolean isPasting(Terminal terminal) {
        try {
            int next = terminal.reader().peek(PASTE_MILLIS);
            return next >= ' ' || next == '\n' || next == '\r' || next == '\t';
        } catch (IOException closed) {
            return false;
        }
    }

    private boolean goesOn(String input) {
        String last = input.substring(input.lastIndexOf('\n') + 1).strip();
        // What follows these may be the answer to a question.
        if (Directive.of(last) != null || (last.startsWith("play ") && !ScriptParser.isUnfinished(input))) {
            return false;
        }
        // Two empty lines are the way out of a bracket that was never meant to be open.
        return isPasting(terminal) || (ScriptParser.isUnfinished(input) && !input.endsWith("\n\n"));
    }

    /** The line editor counts code points, where a string counts chars. */
    private Word wordAt(String line, int cursor) {
        int offset = line.offsetByCodePoints(0, Math.min(cursor, line.codePointCount(0, line.length())));
        Completions completions = tab.at(line, offset);
        return new Word(line, cursor, line.substring(completions.start(), offset), completions.offers());
    }
}
