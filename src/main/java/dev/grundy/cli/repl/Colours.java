package dev.grundy.cli.repl;

import dev.grundy.editor.Draft;
import dev.grundy.lang.parse.Lexeme;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Gives each token of the input its colour. */
final class Colours extends DefaultHighlighter {
    /** Beyond this, lexing at every key would be felt. */
    private static final int LONGEST = 20_000;

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        // This marks the match of a search, and spells out control characters.
        AttributedString plain = super.highlight(reader, buffer);
        if (buffer.length() > LONGEST
                || reader.getSearchTerm() != null
                || Directive.of(buffer) != null
                || !plain.toString().equals(buffer)) {
            return plain;
        }
        AttributedStringBuilder text = new AttributedStringBuilder();
        for (Draft.Token token : Draft.tokens(buffer)) {
            text.append(buffer, text.length(), token.start())
                    .styled(styleOf(token.kind()), buffer.substring(token.start(), token.end()));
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
