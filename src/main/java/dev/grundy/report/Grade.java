package dev.grundy.report;

import java.util.Locale;

/** How a submission has done in one question. Only {@link #PASSED} counts towards its total. */
public enum Grade {
    PASSED,
    FAILED,
    /** The claim is neither proved nor refuted. */
    UNDECIDED,
    UNANSWERED,
    ERROR,
    LIMIT;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
