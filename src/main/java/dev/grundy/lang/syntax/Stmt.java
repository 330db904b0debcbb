package dev.grundy.lang.syntax;

import dev.grundy.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt {
    Span span();

    /** A statement that gives names their meaning. */
    sealed interface Declaration extends Stmt {}

    /** A function, family or game: the declarations that a body above them may name. */
    sealed interface Definition extends Declaration {
        Expr.Name name();

        /** The parameters of a function or a family; null for a single game. */
        @Nullable
        List<Expr.Name> parameters();
    }

    record Let(Pattern pattern, Expr value, Span span) implements Declaration {}

    record LetFunction(Expr.Name name, List<Expr.Name> parameters, Expr body, Span span) implements Definition {}

    /** {@code game G = ...} or {@code game F(m) = ...}. */
    record GameEquation(Expr.Name name, @Nullable List<Expr.Name> parameters, Expr value, Span span)
            implements Definition {}

    record GameRules(
            Expr.Name name,
            @Nullable List<Expr.Name> parameters,
            List<Expr.Name> coordinates,
            @Nullable Expr where,
            List<Rule> rules,
            Span span)
            implements Definition {}

    record Use(Expr.Text file, Span span) implements Declaration {}

    /** A command, or an expression on its own. */
    record Command(
            Verb verb,
            List<Expr> operands,
            List<Clause> clauses,
            @Nullable Expr destination,
            Span span) implements Stmt {}

    /** The word that starts a command. */
    enum Verb {
        /** No word: an expression on its own. */
        SHOW,
        SUM,
        EXPLAIN,
        TABLE,
        PRINT,
        CHECK,
        PROVE,
        FORMULA,
        DRAW,
        PLOT,
        PLAY
    }
}
