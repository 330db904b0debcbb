package dev.grundy.lang.parse;

import static dev.grundy.lang.parse.GrundyLexer.*;

import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * An open bracket, or a blank after {@code =}, makes one statement of the lines below it. In a submission that would
 * cost their answers too, so such a statement is cut where the next one starts.
 */
final class Salvage {
    private Salvage() {}

    static List<Layout.Statement> statements(Source source) {
        List<Layout.Statement> statements = new ArrayList<>();
        Deque<Layout.Statement> rest = new ArrayDeque<>(new Layout(source).statements());
        Set<String> wordsAbove = new HashSet<>();
        while (!rest.isEmpty()) {
            Layout.Statement statement = rest.remove();
            int start = statement.tokens().get(0).getStartIndex();
            // The language has no such comment, but what is inside one was not meant as an answer.
            int closing = source.text().startsWith("/*", start) ? source.text().indexOf("*/", start + 2) : -1;
            if (closing >= 0) {
                rest = from(source, closing + 2);
                continue;
            }
            Token cut = cut(source, statement, wordsAbove);
            if (cut == null) {
                statements.add(statement);
            } else {
                statements.addAll(new Layout(new Span(source, start, cut.getStartIndex())).statements());
                rest = from(source, cut.getStartIndex());
            }
            statements.get(statements.size() - 1).tokens().forEach(token -> wordsAbove.add(token.getText()));
        }
        return statements;
    }

    private static Deque<Layout.Statement> from(Source source, int start) {
        return new ArrayDeque<>(new Layout(new Span(source, start, source.text().length())).statements());
    }

    /** The first token that starts a line, at the statement's margin, as a statement of its own would. */
    private static @Nullable Token cut(Source source, Layout.Statement statement, Set<String> wordsAbove) {
        List<Token> tokens = statement.tokens();
        int margin = Tokens.column(source, tokens.get(0));
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean startsLine = source.lineOf(token.getStartIndex())
                    > source.lineOf(tokens.get(i - 1).getStartIndex());
            if (startsLine && Tokens.column(source, token) <= margin && startsStatement(tokens, i)) {
                // `q1 =` above `q2 = 3` parses, as a comparison with a name that is not declared.
                boolean isNew = token.getType() == NAME
                        && !wordsAbove.contains(token.getText())
                        && tokens.stream()
                                        .filter(own -> own.getText().equals(token.getText()))
                                        .count()
                                == 1;
                return isNew || failsAbove(source, statement, token) ? token : null;
            }
        }
        return null;
    }

    private static boolean startsStatement(List<Token> tokens, int index) {
        int type = tokens.get(index).getType();
        return type == LET
                || type == GAME
                || (type == NAME
                        && index + 1 < tokens.size()
                        && tokens.get(index + 1).getType() == EQUALS);
    }

    /** Whether the statement is already wrong at a token. The rules of a game may have a {@code let} at the margin. */
    private static boolean failsAbove(Source source, Layout.Statement statement, Token token) {
        if (statement.fault() != null) {
            return true;
        }
        try {
            ScriptParser.parse(source, statement);
            return false;
        } catch (Problem problem) {
            return statement.tokens().stream().noneMatch(own -> own.getType() == OPEN_BODY)
                    && Objects.requireNonNull(problem.diagnostic().span()).start() <= token.getStartIndex();
        }
    }
}
