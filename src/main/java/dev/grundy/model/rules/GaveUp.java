package dev.grundy.model.rules;

/** Compiled code cannot give an answer, so a more general method must. */
public final class GaveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean outOfOrder;

    private GaveUp(boolean outOfOrder) {
        super(null, null, false, false);
        this.outOfOrder = outOfOrder;
    }

    /** A rule failed, or a number does not fit. */
    public static GaveUp failed() {
        return new GaveUp(false);
    }

    /** A move leads to a cell that the table fills later, or has not got. */
    public static GaveUp outOfOrder() {
        return new GaveUp(true);
    }

    public boolean isOutOfOrder() {
        return outOfOrder;
    }
}
