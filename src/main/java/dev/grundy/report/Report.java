package dev.grundy.report;

import dev.grundy.model.value.Value;

/** What a command found. */
public sealed interface Report
        permits Report.Shown,
                Report.Printed,
                Verdict,
                Proof,
                ClosedFormReport,
                Analysis,
                Working,
                RegionTable,
                GraphTable,
                ValueTable,
                Drawing,
                Plot,
                Report.Saved {
    /** The value of an expression on its own, and its spelling. */
    record Shown(Value value, String text) implements Report {}

    /** One line of {@code print}. */
    record Printed(String text) implements Report {}

    /** The file that {@code to "FILE"} has written. */
    record Saved(String path, String format, int bytes) implements Report {}
}
