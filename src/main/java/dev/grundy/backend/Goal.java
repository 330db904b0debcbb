package dev.grundy.backend;

/** The number that a table or a search keeps for each state. For an outcome, it is 0 for P and 1 for N. */
public enum Goal {
    VALUE,
    OUTCOME,
    MISERE_OUTCOME;

    /** Whether a move to a state that has 0 settles it, so that the later moves need not be made. */
    public boolean isOutcome() {
        return this != VALUE;
    }

    /** The number of a state that has no move. */
    public int atSink() {
        return this == MISERE_OUTCOME ? 1 : 0;
    }
}
