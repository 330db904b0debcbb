package dev.grundy.session;

import dev.grundy.report.Grade;
import dev.grundy.source.Diagnostic;

/** How a run ended. Of several, the highest counts. */
public enum Status {
    OK(0),
    CHECK_FAILED(1),
    ERROR(2),
    LIMIT(3),
    INTERRUPTED(130);

    private final int exitCode;

    Status(int exitCode) {
        this.exitCode = exitCode;
    }

    public static Status of(Diagnostic diagnostic) {
        return switch (diagnostic.kind()) {
            case ERROR -> ERROR;
            case LIMIT -> LIMIT;
            case INTERRUPT -> INTERRUPTED;
        };
    }

    public static Status of(Grade grade) {
        return switch (grade) {
            case PASSED -> OK;
            case FAILED, UNDECIDED, UNANSWERED -> CHECK_FAILED;
            case ERROR -> ERROR;
            case LIMIT -> LIMIT;
        };
    }

    public int exitCode() {
        return exitCode;
    }

    public Status and(Status other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** Whether the script ran to its end. */
    public boolean isComplete() {
        return compareTo(CHECK_FAILED) <= 0;
    }
}
