package dev.grundy.session;

import dev.grundy.model.value.Value;
import dev.grundy.run.play.Match;
import dev.grundy.source.Span;
import org.jspecify.annotations.Nullable;

/** Where {@code play} meets a person. It is called on the thread that runs the script. */
@FunctionalInterface
public interface Player {
    /** Reads a typed state, with the session's names. */
    @FunctionalInterface
    interface StateReader {
        /** Null if the text is not one expression. */
        @Nullable
        Value valueOf(String text);
    }

    /** The script goes on when this returns. The match may be kept, and played while no script runs. */
    void play(Span statement, Match match, StateReader states);
}
