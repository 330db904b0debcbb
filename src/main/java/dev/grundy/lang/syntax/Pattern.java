package dev.grundy.lang.syntax;

import dev.grundy.source.Span;
import java.util.List;

/** What a {@code for} or a {@code let} gives names to. */
public sealed interface Pattern permits Expr.Name, Pattern.Unpack {
    Span span();

    /** The names in the pattern, from left to right. */
    default List<Expr.Name> names() {
        if (this instanceof Unpack unpack) {
            return unpack.items().stream()
                    .flatMap(item -> item.names().stream())
                    .toList();
        }
        return List.of((Expr.Name) this);
    }

    /** {@code (a, b)}. */
    record Unpack(List<Pattern> items, Span span) implements Pattern {}
}
