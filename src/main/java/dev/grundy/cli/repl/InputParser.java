package dev.grundy.cli.repl;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.terminal.Terminal;

/** Tells the editor whether Enter ends the input, and which word Tab is to complete. */
final class InputParser implements Parser {
    private static final long PASTE_MILLIS = 10;
    private static final Pattern FILE_DIRECTIVE = Pattern.compile("\\s*:(load|save)\\s+\"?");

    private final Terminal terminal;

    /** What may stand at the cursor. */
    enum Expected {
        NAME,
        PATH,
        NOTHING
    }

    /** The start of a word, up to the cursor. */
    record Word(String line, int cursor, String word, Expected expected) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }

    InputParser(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && goesOn(line)) {
            if (Console.isDumb(terminal) && !isPasting(terminal)) {
                Console.writeIfDumb(terminal, Editor.CONTINUATION);
            }
            throw new EOFError(-1, -1, "the input goes on");
        }
        return context == ParseContext.COMPLETE ? wordAt(line, cursor) : new Word(line, cursor, "", Expected.NOTHING);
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

    private static Word wordAt(String line, int cursor) {
        String before = line.substring(0, Math.min(cursor, line.length()));
        Matcher directive = FILE_DIRECTIVE.matcher(before);
        if (directive.lookingAt()) {
            return new Word(line, cursor, before.substring(directive.end()), Expected.PATH);
        }
        if (before.matches("\\s*:\\S*")) {
            return new Word(line, cursor, before.strip(), Expected.NAME);
        }
        Source source = Source.of("", before);
        List<Lexeme> lexemes = Lexeme.of(source);
        Lexeme last = lexemes.isEmpty() ? null : lexemes.get(lexemes.size() - 1);
        if (last == null || last.end() < source.text().length()) {
            return new Word(line, cursor, "", Expected.NAME);
        }
        return switch (last.kind()) {
            case NAME, KEYWORD -> new Word(line, cursor, last.text(), Expected.NAME);
            case OPEN_STRING -> new Word(line, cursor, last.text().substring(1), Expected.PATH);
            case SIGN -> new Word(line, cursor, "", Expected.NAME);
            case NUMBER, STRING, COMMENT -> new Word(line, cursor, "", Expected.NOTHING);
        };
    }
}
