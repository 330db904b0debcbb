package dev.grundy.lang.syntax;

import dev.grundy.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of a game's body. */
public sealed interface Rule permits Clause.Let, Rule.Play {
    /** {@code move SUBJECT} or {@code take SUBJECT}. */
    record Play(boolean takes, Expr subject, @Nullable Expr label, List<Clause> clauses, Span span) implements Rule {}
}
