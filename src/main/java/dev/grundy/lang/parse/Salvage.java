package dev.grundy.lang.parse;

import static dev.grundy.lang.parse.GrundyLexer.*;

import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * An open bracket, a blank after {@code =}, or prose that starts with {@code and} makes one statement of several lines.
 * In a submission that would cost their answers too, so such a statement is cut where the next one starts.
 */
final class Salvage {
    private final Source source;
    private final Set<String> wordsAbove = new HashSet<>();

    private final List<CommonToken> lexed = new ArrayList<>();

    /** The language has no block comments, but what is inside one was not meant as an answer. */
    private Salvage(Source source) {
        this.source = source;
        int commentEnd = 0;
        for (CommonToken token : Tokens.of(source)) {
            int start = token.getStartIndex();
            if (start >= commentEnd && source.text().startsWith("/*", start)) {
                int closing = source.text().indexOf("*/", start + 2);
                commentEnd = closing < 0 ? start : closing + 2;
            }
            if (start >= commentEnd) {
                lexed.add(token);
            }
        }
    }

    static List<Layout.Statement> statements(Source source) {
        return new Salvage(source).statements();
    }

    private List<Layout.Statement> statements() {
        int end = source.text().length();
        List<Layout.Statement> statements = new ArrayList<>();
        Deque<Layout.Statement> rest = new ArrayDeque<>(between(0, end));
        while (!rest.isEmpty()) {
            Layout.Statement statement = rest.remove();
            Token cut = cut(statement);
            if (cut == null) {
                statements.add(statement);
            } else {
                statements.addAll(between(statement.tokens().get(0).getStartIndex(), cut.getStartIndex()));
                rest = new ArrayDeque<>(between(cut.getStartIndex(), end));
            }
            statements.get(statements.size() - 1).tokens().forEach(token -> wordsAbove.add(token.getText()));
        }
        return statements;
    }

    private List<Layout.Statement> between(int start, int end) {
        List<CommonToken> copies = lexed.stream()
                .filter(token -> token.getStartIndex() >= start && token.getStartIndex() < end)
                .map(token -> Tokens.make(token.getType(), token.getText(), token.getStartIndex()))
                .toList();
        return new Layout(source, copies, end).statements();
    }

    /** The first token that starts a line as a statement of its own would. A name above a game's rule is that game's. */
    private @Nullable Token cut(Layout.Statement statement) {
        List<Token> tokens = statement.tokens();
        int margin = Tokens.column(source, tokens.get(0));
        for (int i = lastRule(tokens) + 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (!startsLine(tokens, i)) {
                continue;
            }
            boolean atMargin = Tokens.column(source, token) <= margin;
            if (atMargin && startsStatement(tokens, i)) {
                // `q1 =` above `q2 = 3` parses, as a comparison with a name that is not declared.
                boolean isNew = token.getType() == NAME && !wordsAbove.contains(token.getText()) && isOnly(tokens, i);
                return isNew || failsAbove(statement, token) ? token : null;
            }
            // A `let` that is indented by accident parses too, as a clause that nothing reads.
            boolean isIdleClause = token.getType() == LET
                    && Tokens.takesClauses(tokens.get(0).getType())
                    && i + 1 < tokens.size()
                    && isOnly(tokens, i + 1);
            if (isIdleClause || (atMargin && isProse(tokens, i) && mistake(statement) != null)) {
                return token;
            }
        }
        return null;
    }

    private int lastRule(List<Token> tokens) {
        int last = tokens.stream().anyMatch(token -> token.getType() == OPEN_BODY) ? tokens.size() - 1 : 0;
        while (last > 0
                && !(startsLine(tokens, last)
                        && Set.of(TAKE, MOVE).contains(tokens.get(last).getType()))) {
            last--;
        }
        return last;
    }

    private boolean startsLine(List<Token> tokens, int index) {
        return source.lineOf(tokens.get(index).getStartIndex())
                > source.lineOf(tokens.get(index - 1).getStartIndex());
    }

    private static boolean isOnly(List<Token> tokens, int index) {
        String word = tokens.get(index).getText();
        return tokens.stream().filter(token -> token.getText().equals(word)).count() == 1;
    }

    private static boolean startsStatement(List<Token> tokens, int index) {
        int type = tokens.get(index).getType();
        return type == LET
                || type == GAME
                || (type == NAME
                        && index + 1 < tokens.size()
                        && tokens.get(index + 1).getType() == EQUALS);
    }

    /** A line that joins the one above by its first word, and in which two words follow each other. */
    private boolean isProse(List<Token> tokens, int start) {
        boolean hasWords = tokens.get(start).getType() == AS;
        for (int i = start + 1; i < tokens.size() && !startsLine(tokens, i); i++) {
            hasWords |= tokens.get(i - 1).getType() == NAME && tokens.get(i).getType() == NAME;
        }
        return hasWords && Tokens.leadsBack(tokens.get(start).getType());
    }

    /** Whether the statement is already wrong at a token. The rules of a game may have a {@code let} at the margin. */
    private boolean failsAbove(Layout.Statement statement, Token token) {
        Problem mistake = mistake(statement);
        return statement.fault() != null
                || (mistake != null
                        && statement.tokens().stream().noneMatch(own -> own.getType() == OPEN_BODY)
                        && Objects.requireNonNull(mistake.diagnostic().span()).start() <= token.getStartIndex());
    }

    private @Nullable Problem mistake(Layout.Statement statement) {
        try {
            ScriptParser.parse(source, statement);
            return null;
        } catch (Problem problem) {
            return problem;
        }
    }
}
