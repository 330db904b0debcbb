package dev.grundy.render;

import dev.grundy.model.value.Spelling;
import dev.grundy.render.plot.Plots;
import dev.grundy.report.Analysis;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Drawing;
import dev.grundy.report.GraphTable;
import dev.grundy.report.Plot;
import dev.grundy.report.Proof;
import dev.grundy.report.RegionTable;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.report.ValueTable;
import dev.grundy.report.Verdict;
import dev.grundy.report.Working;
import dev.grundy.source.English;
import java.util.stream.Collectors;

/** Reports as text. */
public final class TextFormat {
    private static final int LONGEST_FACT = 300;

    private TextFormat() {}

    /** The report's lines, each with its line end. */
    public static String of(Result result, Style style) {
        Page page = new Page(style);
        Report report = result.report();
        if (report instanceof Report.Shown shown) {
            page.line(shown.text());
        } else if (report instanceof Report.Printed printed) {
            page.line(printed.text());
        } else if (report instanceof Verdict verdict) {
            verdict(verdict, result.statement().line(), page);
        } else if (report instanceof Proof proof) {
            ProofText.proof(proof, result.statement().line(), page);
        } else if (report instanceof ClosedFormReport formula) {
            ProofText.formula(formula, page);
        } else if (report instanceof Analysis analysis) {
            new AnalysisText(analysis, page).write();
        } else if (report instanceof Working working) {
            new WorkingText(working.analysis(), page).write(working);
        } else if (report instanceof RegionTable table) {
            new RegionText(table, page).write();
        } else if (report instanceof Drawing drawing) {
            new DrawingText(drawing, page).write();
        } else if (report instanceof Plot plot) {
            Plots.text(plot, page);
        } else if (report instanceof Report.Saved saved) {
            page.line("wrote " + Labels.visible(saved.path()));
        } else if (report instanceof GraphTable table) {
            TableText.graph(table, page);
        } else {
            TableText.values((ValueTable) report, page);
        }
        return page.toString();
    }

    /** Whether a report is a block of lines that reads best with a blank line around it. */
    public static boolean isBlock(Report report) {
        return !(report instanceof Report.Shown
                || report instanceof Report.Printed
                || report instanceof Verdict
                || report instanceof Report.Saved);
    }

    /** The count of a file's checks. */
    public static String checks(long passed, long failed, Style style) {
        String line = English.count(passed + failed, "check") + ": " + passed + " passed, " + failed + " failed";
        return (failed == 0 ? style.good(line) : style.bad(line)) + "\n";
    }

    private static void verdict(Verdict verdict, int line, Page page) {
        Style style = page.style();
        if (verdict.passed()) {
            page.painted(style.good("passed") + " " + Page.safe(verdict.claim()) + " "
                    + style.dim("(" + English.count(verdict.cases(), "case") + ")"));
            return;
        }
        page.painted(style.bad("FAILED") + " " + Page.safe(verdict.claim()) + " " + style.dim("(line " + line + ")"));
        failure(verdict, "first counterexample", page);
    }

    static void failure(Verdict verdict, String heading, Page page) {
        if (!verdict.counterexample().isEmpty()) {
            page.wrap(
                    "  " + heading + ": "
                            + verdict.counterexample().stream()
                                    .map(fact -> fact.text() + " = " + Spelling.brief(fact.value(), LONGEST_FACT))
                                    .collect(Collectors.joining(", ")),
                    4);
        }
        for (Verdict.Fact fact : verdict.evidence()) {
            page.wrap("  " + fact.text() + " is " + Spelling.brief(fact.value(), LONGEST_FACT), 4);
        }
        verdict.notes().forEach(note -> page.wrap("  " + note, 4));
    }
}
