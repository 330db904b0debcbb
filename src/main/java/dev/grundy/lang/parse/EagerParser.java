package dev.grundy.lang.parse;

import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/**
 * Parses one statement. A parse tree takes many times the memory of its syntax, so each
 * expression and each path of a digraph is turned into syntax as it ends, and its tree is dropped.
 */
final class EagerParser extends GrundyParser {
    private final Source source;
    private final ExprBuilder exprs;
    private @Nullable ParserRuleContext ended;
    private boolean building = true;

    EagerParser(Source source, List<Token> tokens) {
        super(new CommonTokenStream(new ListTokenSource(tokens)));
        this.source = source;
        this.exprs = new ExprBuilder(source);
        removeErrorListeners();
        setErrorHandler(new BailErrorStrategy());
        // The one ambiguity is how far an `else` branch runs, and SLL's greedy choice is the right one.
        getInterpreter().setPredictionMode(PredictionMode.SLL);
    }

    Stmt read() {
        return new StmtBuilder(source, exprs).statement(statement());
    }

    @Override
    public void exitRule() {
        if (getContext() instanceof ExprContext || getContext() instanceof PathContext) {
            ended = getContext();
        }
        super.exitRule();
    }

    /** A rule is also left when memory runs out in it, so only the next token shows that it is whole. */
    @Override
    public Token consume() {
        if (building && ended != null) {
            try {
                exprs.buildEarly(ended);
            } catch (Problem problem) {
                // It is met again at the end, unless a syntax error further on is the better cause.
                building = false;
            }
        }
        ended = null;
        return super.consume();
    }
}
