package dev.grundy.engine;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An impartial game: a digraph that is explored on demand.
 *
 * @param <S> the states, which must be immutable and have {@code equals} and {@code hashCode}
 */
@FunctionalInterface
public interface Game<S> {
    /** Tells each option of a state. It may be called several times for one state, and may repeat an option. */
    void options(S state, Options<S> options);

    /** A theorem that gives this game's values in normal play without a search, if one is known. */
    default @Nullable ClosedForm<S> closedForm() {
        return null;
    }

    default Memo<S> newMemo() {
        return new HashMemo<>();
    }

    /**
     * How much larger a later state is than an earlier one: 0 if it is not, else 1 and the extra
     * words of memory that it takes. A search uses this to give up on play that never ends.
     */
    default long growth(S earlier, S later) {
        return 0;
    }

    /**
     * Whether a test holds of the state that lies so many times as far beyond a later state as that does beyond an
     * earlier one; false if there is no such state. It lets a search give up sooner, and has no bearing on any value.
     */
    default boolean holdsBeyond(S earlier, S later, long times, Predicate<S> test) {
        return false;
    }
}
