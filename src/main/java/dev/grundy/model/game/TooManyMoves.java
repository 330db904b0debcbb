package dev.grundy.model.game;

import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;

/** The limit on the moves from one state, which a command may want to put in its own words. */
public final class TooManyMoves extends Problem {
    private static final long serialVersionUID = 1;

    TooManyMoves() {
        super(Diagnostic.Kind.LIMIT, "a state has too many moves to list; the limit is about two thousand million");
        help("ask about a smaller state");
    }
}
