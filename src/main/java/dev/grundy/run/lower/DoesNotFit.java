package dev.grundy.run.lower;

import dev.grundy.source.Span;

/** The text has no lowered form. */
public final class DoesNotFit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Span span;

    public DoesNotFit(Span span) {
        super(null, null, false, false);
        this.span = span;
    }

    public Span span() {
        return span;
    }
}
