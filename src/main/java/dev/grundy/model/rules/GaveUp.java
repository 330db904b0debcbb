package dev.grundy.model.rules;

/**
 * Lowering, lowered code or a prover cannot go on, which says nothing about the answer. The method that catches it
 * declines the question, and so leaves it to a more general one.
 */
public class GaveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    public GaveUp(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public static GaveUp failed() {
        return new GaveUp("a rule fails, or a number does not fit");
    }

    /** Why, as a clause for a report. */
    public String reason() {
        return reason;
    }
}
