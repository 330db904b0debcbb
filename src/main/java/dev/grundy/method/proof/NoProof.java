package dev.grundy.method.proof;

/** The prover gives up, which says nothing about the claim. */
public final class NoProof extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    public NoProof(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    /** Why, as a clause for a report. */
    public String reason() {
        return reason;
    }
}
