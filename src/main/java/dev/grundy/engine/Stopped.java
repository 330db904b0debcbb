package dev.grundy.engine;

/** The {@link Budget} has run out. What was memoized before remains valid. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Which part of the budget ran out. */
    public enum Reason {
        INTERRUPT,
        TIME,
        MEMORY
    }

    private final Reason reason;

    Stopped(Reason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
