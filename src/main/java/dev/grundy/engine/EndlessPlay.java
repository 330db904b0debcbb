package dev.grundy.engine;

import java.util.List;

/** A search found a line of play that does not end, or is too long to follow. */
public final class EndlessPlay extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the line of play. */
    public enum Reason {
        /** The path ends at the state where it starts. */
        CYCLE,
        /** As a cycle, but closed by a rule that asks for the value of a state that waits on that rule. */
        CIRCULAR_QUESTION,
        /** The states keep growing. The path may be only the start of the line. */
        GROWTH,
        /** The path is longer than any that a search follows. */
        LENGTH,
        /** A loopy game reaches more states than are explored. The path is only the components that it starts from. */
        BREADTH
    }

    private final Reason reason;
    private final transient List<Component<?>> path;
    private final long moves;

    EndlessPlay(Reason reason, List<Component<?>> path) {
        this(reason, path, path.size() - 1L);
    }

    EndlessPlay(Reason reason, List<Component<?>> path, long moves) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.path = path;
        this.moves = moves;
    }

    public Reason reason() {
        return reason;
    }

    /** How many moves of the line were followed. */
    public long moves() {
        return moves;
    }

    /** The states in the order of play. */
    public List<Component<?>> path() {
        return path;
    }
}
