package dev.grundy.editor;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What a word means.
 *
 * @param example an input that runs; empty for the user's own names
 * @param declaration where the user declared the name; null for a word of the language
 */
public record Topic(
        String name,
        String usage,
        String description,
        String example,
        @Nullable Place declaration) {
    public Topic(String name, String usage, String description, String example) {
        this(name, usage, description, example, null);
    }

    /** A name of the user's, which the text that declares it explains. */
    static Topic of(Expr.Name name, Span text) {
        return new Topic(name.text(), text.text().replace("\t", "    "), text.quote(), "", Place.of(name.span()));
    }
}
