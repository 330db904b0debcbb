package dev.grundy.engine;

/** The number that a search has stored for each state of one game. */
public interface Memo<S> {
    int UNKNOWN = -1;

    /** The number stored for a state, or {@link #UNKNOWN}. */
    int get(S state);

    void put(S state, int number);
}
