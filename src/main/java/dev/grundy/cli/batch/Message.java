package dev.grundy.cli.batch;

import dev.grundy.render.Style;
import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a worker and the first process say to each other. */
sealed interface Message extends Serializable {
    /** How each job of a call is run. */
    record Terms(boolean plain, boolean allowsFiles, Style out, Style err) implements Serializable {}

    /** To the worker. The time limit may be the whole call's, of which only some is left. */
    record Start(
            Job<?> job,
            Terms terms,
            @Nullable Duration limit,
            @Nullable Duration left) implements Message {}

    /** To the worker, after {@link Signal#INPUT}: the bytes, or why there are none. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Input(byte @Nullable [] bytes, String failure) implements Message {}

    enum Signal implements Message {
        /** From a worker that has started. */
        READY,
        /** From the worker, which waits until the files before its own are done; and then back to it. */
        TURN,
        /** From the worker, for standard input. */
        INPUT
    }

    /** From the worker, in UTF-8. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Output(boolean isError, byte[] bytes) implements Message {}

    /** From the worker. */
    record Done(Serializable result) implements Message {}
}
