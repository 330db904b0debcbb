package dev.grundy.lang.parse;

import static dev.grundy.lang.parse.GrundyLexer.*;

import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/**
 * A token as an editor needs it. Any text has lexemes, however wrong or unfinished.
 *
 * @param word for a name or a keyword, its plain spelling: {@code xor} for {@code ⊕}
 */
public record Lexeme(Kind kind, String text, String word, int start) {
    /** The part that a token plays. */
    public enum Kind {
        KEYWORD,
        NAME,
        NUMBER,
        STRING,
        /** A string that has no closing quote yet. */
        OPEN_STRING,
        COMMENT,
        SIGN
    }

    /** The lexemes of a source's text. A command's word is a keyword where it starts a statement. */
    public static List<Lexeme> of(Source source) {
        Set<Integer> commands = new HashSet<>();
        for (Layout.Statement statement : new Layout(source).statements()) {
            Token first = statement.tokens().get(0);
            if (first.getType() != NAME && first.getType() == Tokens.commandOf(first.getText())) {
                commands.add(first.getStartIndex());
            }
        }
        return Tokens.of(source).stream()
                .map(token -> new Lexeme(
                        commands.contains(token.getStartIndex()) ? Kind.KEYWORD : kindOf(token.getType()),
                        token.getText(),
                        wordOf(token),
                        token.getStartIndex()))
                .toList();
    }

    public int end() {
        return start + text.length();
    }

    /** What a {@link Kind#STRING} of that source stands for. */
    public String string(Source source) {
        return Literals.string(new Span(source, start, end())).value();
    }

    private static String wordOf(Token token) {
        return switch (token.getType()) {
            case IN -> "in";
            case XOR -> "xor";
            case OCTAL_CODE -> "octal";
            default -> Literals.plainPrimes(token.getText());
        };
    }

    private static Kind kindOf(int type) {
        return switch (type) {
            case NAME -> Kind.NAME;
            case NUMBER -> Kind.NUMBER;
            case STRING -> Kind.STRING;
            case OPEN_STRING -> Kind.OPEN_STRING;
            case COMMENT -> Kind.COMMENT;
            case OCTAL_CODE -> Kind.KEYWORD;
            default -> Tokens.isReserved(type) ? Kind.KEYWORD : Kind.SIGN;
        };
    }
}
