package dev.grundy.run.command;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.method.Sentence;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A claim and its clauses as the statement of a theorem. */
final class ClaimWording {
    private ClaimWording() {}

    static Sentence of(Stmt.Command command) {
        String claim = text(command.operands().get(0).span());
        List<Sentence> clauses = new ArrayList<>();
        List<Sentence> ranges = new ArrayList<>();
        for (Clause clause : command.clauses()) {
            Sentence range = range(clause);
            if (range == null) {
                ranges.clear();
                clauses.add(of(clause));
                continue;
            }
            // Neighbouring ranges share their first words.
            if (!ranges.isEmpty()) {
                clauses.remove(clauses.size() - 1);
            }
            ranges.add(range);
            clauses.add(Sentence.of("for all integers %s", Sentence.list(ranges)));
        }
        return clauses.isEmpty()
                ? Sentence.of("$%s$.", claim)
                : Sentence.of("$%s$, %s.", claim, Sentence.join(clauses, ", "));
    }

    private static Sentence of(Clause clause) {
        if (clause instanceof Clause.Let let) {
            return Sentence.of("where $%s = %s$", text(let.pattern().span()), operand(let.value()));
        } else if (clause instanceof Clause.If guard) {
            return Sentence.of("if $%s$", text(guard.condition().span()));
        }
        Clause.For loop = (Clause.For) clause;
        return Sentence.of("for all $%s in %s$", text(loop.pattern().span()), operand(loop.collection()));
    }

    private static @Nullable Sentence range(Clause clause) {
        if (!(clause instanceof Clause.For loop && loop.collection() instanceof Expr.Interval range)
                || range.step() != null) {
            return null;
        }
        String item = text(loop.pattern().span());
        return range.to() == null
                ? Sentence.of("$%s >= %s$", item, operand(range.from()))
                : Sentence.of("$%s <= %s <= %s$", operand(range.from()), item, operand(range.to()));
    }

    private static String operand(Expr expr) {
        boolean isLoose = expr instanceof Expr.Conditional
                || expr instanceof Expr.Logic
                || expr instanceof Expr.Not
                || expr instanceof Expr.Comparison;
        return isLoose ? "(" + text(expr.span()) + ")" : text(expr.span());
    }

    /** On one line, without comments. */
    private static String text(Span span) {
        StringBuilder text = new StringBuilder();
        int end = 0;
        for (Lexeme lexeme : Lexeme.of(Source.of("", span.text()))) {
            if (lexeme.kind() != Lexeme.Kind.COMMENT && !lexeme.text().isBlank()) {
                text.append(lexeme.start() > end ? " " : "").append(lexeme.text());
                end = lexeme.end();
            }
        }
        return text.toString();
    }
}
