package dev.grundy.lang.parse;

import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads a script. */
public final class ScriptParser {
    /** After so many errors, the rest of a script is not read. */
    public static final int MOST_ERRORS = 20;

    /**
     * What a script holds.
     *
     * @param statements those that parse
     * @param unread the text of the others
     */
    public record Parsed(List<Stmt> statements, List<Diagnostic> errors, List<Span> unread) {}

    private ScriptParser() {}

    public static Parsed parse(Source source) {
        List<Stmt> statements = new ArrayList<>();
        List<Diagnostic> errors = new ArrayList<>();
        List<Span> unread = new ArrayList<>();
        int blockColumn = Integer.MAX_VALUE;
        for (Layout.Statement statement : new Layout(source).statements()) {
            Token first = statement.tokens().get(0);
            int column = first.getStartIndex()
                    - source.line(source.lineOf(first.getStartIndex())).start();
            if (column > blockColumn || (column == blockColumn && first.getType() == GrundyLexer.CLOSE_CURLY)) {
                unread.add(span(source, statement));
                continue;
            }
            blockColumn = Integer.MAX_VALUE;
            try {
                statements.add(parse(source, statement));
            } catch (Problem problem) {
                errors.add(problem.diagnostic());
                unread.add(span(source, statement));
                if (new SyntaxErrors(source, statement.tokens()).headsBlock()) {
                    blockColumn = column;
                }
                if (errors.size() == MOST_ERRORS) {
                    break;
                }
            }
        }
        return new Parsed(statements, errors, unread);
    }

    private static Span span(Source source, Layout.Statement statement) {
        List<Token> tokens = statement.tokens();
        return new Span(source, tokens.get(0).getStartIndex(), Tokens.end(tokens.get(tokens.size() - 1)));
    }

    /** Whether the text ends inside a statement, so that a prompt should ask for another line. */
    public static boolean isUnfinished(String text) {
        return new Layout(Source.of("", text)).isUnfinished();
    }

    private static Stmt parse(Source source, Layout.Statement statement) {
        SyntaxErrors errors = new SyntaxErrors(source, statement.tokens());
        if (statement.fault() != null) {
            throw errors.before(statement.fault());
        }
        try {
            return new EagerParser(source, statement.tokens()).read();
        } catch (ParseCancellationException failure) {
            RecognitionException cause = (RecognitionException) Objects.requireNonNull(failure.getCause());
            throw errors.explain(cause.getOffendingToken().getTokenIndex(), cause.getExpectedTokens());
        }
    }
}
