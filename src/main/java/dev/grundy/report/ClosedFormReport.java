package dev.grundy.report;

import java.util.List;

/**
 * The result of {@code formula}.
 *
 * @param formula a claim in the language's spelling; empty if none was found
 * @param reason the method of the proof, or why there is none
 * @param proof its lines; those that belong to the one above start with spaces
 */
public record ClosedFormReport(String game, Standing standing, String formula, String reason, List<String> proof)
        implements Report {
    public enum Standing {
        PROVED,
        CONJECTURED,
        NONE
    }
}
