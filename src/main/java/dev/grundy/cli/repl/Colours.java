package dev.grundy.cli.repl;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.source.Source;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours the input by the language's own lexer. */
final class Colours extends DefaultHighlighter {
    /** Beyond this, lexing at every key would be felt. */
    private static final int LONGEST = 20_000;

    private final boolean enabled;

    Colours(boolean enabled) {
        this.enabled = enabled;
    }

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        // This marks the match of a search, and spells out control characters.
        AttributedString plain = super.highlight(reader, buffer);
        Source source = Source.of("", buffer);
        if (!enabled
                || buffer.length() > LONGEST
                || reader.getSearchTerm() != null
                || Directive.of(buffer) != null
                || !plain.toString().equals(source.text())) {
            return plain;
        }
        AttributedStringBuilder text = new AttributedStringBuilder();
        for (Lexeme lexeme : Lexeme.of(source)) {
            text.append(buffer, text.length(), lexeme.start()).styled(styleOf(lexeme.kind()), lexeme.text());
        }
        return text.append(buffer, text.length(), buffer.length()).toAttributedString();
    }

    private static AttributedStyle styleOf(Lexeme.Kind kind) {
        return switch (kind) {
            case KEYWORD -> AttributedStyle.DEFAULT.foreground(AttributedStyle.MAGENTA);
            case NUMBER -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
            case STRING, OPEN_STRING -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
            case COMMENT -> AttributedStyle.DEFAULT.faint();
            case NAME, SIGN -> AttributedStyle.DEFAULT;
        };
    }
}
