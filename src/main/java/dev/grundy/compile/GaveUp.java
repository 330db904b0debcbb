package dev.grundy.compile;

/** Compiled code cannot give an answer, so a more general method must. */
public final class GaveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A rule failed, or a number does not fit. */
    public static final GaveUp FAILED = new GaveUp();

    /** A move leads to a cell that the table fills later, or has not got. */
    public static final GaveUp OUT_OF_ORDER = new GaveUp();

    private GaveUp() {
        super(null, null, false, false);
    }
}
