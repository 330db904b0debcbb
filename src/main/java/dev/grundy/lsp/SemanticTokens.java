package dev.grundy.lsp;

import dev.grundy.editor.Draft;
import dev.grundy.lang.parse.Lexeme;
import dev.grundy.render.json.JsonWriter;
import java.util.ArrayList;
import java.util.List;

/** The colours of a text, as five numbers for each token. */
final class SemanticTokens {
    static final List<String> LEGEND = List.of("keyword", "variable", "number", "string", "comment", "operator");

    private SemanticTokens() {}

    static void write(JsonWriter json, Document document) {
        Lines lines = document.lines();
        List<Integer> data = new ArrayList<>();
        int lastLine = 0;
        int lastStart = 0;
        for (Draft.Token token : Draft.tokens(document.text())) {
            // Not every editor takes a token of several lines.
            for (int line = lines.lineOf(token.start()); line <= lines.lineOf(token.end()); line++) {
                int start = Math.max(token.start(), lines.start(line));
                int length = Math.min(token.end(), lines.end(line)) - start;
                if (length > 0) {
                    int step = start - Math.max(lastStart, lines.start(line));
                    data.addAll(List.of(line - lastLine, step, length, LEGEND.indexOf(typeOf(token.kind())), 0));
                    lastLine = line;
                    lastStart = start;
                }
            }
        }
        json.nested(result -> result.key("data").array(data, number -> result.number(number.longValue())));
    }

    private static String typeOf(Lexeme.Kind kind) {
        return switch (kind) {
            case KEYWORD -> "keyword";
            case NAME -> "variable";
            case NUMBER -> "number";
            case STRING, OPEN_STRING -> "string";
            case COMMENT -> "comment";
            case SIGN -> "operator";
        };
    }
}
