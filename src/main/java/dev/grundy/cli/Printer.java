package dev.grundy.cli;

import dev.grundy.render.DiagnosticText;
import dev.grundy.render.JsonFormat;
import dev.grundy.render.TextFormat;
import dev.grundy.report.Result;
import dev.grundy.report.Verdict;
import dev.grundy.session.Listener;
import dev.grundy.source.Diagnostic;

/** Writes one script's results and errors, as text or as JSON, and counts its checks. */
final class Printer implements Listener {
    private final Streams streams;
    private final boolean json;
    private final String script;
    private long passed;
    private long failed;
    private boolean started;
    private boolean afterBlock;
    private boolean afterProblem;

    Printer(Streams streams, boolean json, String script) {
        this.streams = streams;
        this.json = json;
        this.script = script;
    }

    @Override
    public void result(Result result) {
        if (result.report() instanceof Verdict verdict) {
            passed += verdict.passed() ? 1 : 0;
            failed += verdict.passed() ? 0 : 1;
        }
        if (json) {
            streams.out().write(JsonFormat.of(result));
        } else {
            text(TextFormat.of(result, streams.out().style()), TextFormat.isBlock(result.report()));
        }
        streams.out().flush();
    }

    @Override
    public void problem(Diagnostic diagnostic) {
        // In JSON an error is one more object, in its place among the results.
        Streams.Sink sink = json ? streams.out() : streams.err();
        sink.write(
                json
                        ? JsonFormat.of(diagnostic, script)
                        : (afterProblem ? "\n" : "") + DiagnosticText.of(diagnostic, sink.style()));
        sink.flush();
        afterProblem = true;
    }

    /** Ends a script that had checks with their count. */
    void finish() {
        if (!json && passed + failed > 0) {
            text(TextFormat.checks(passed, failed, streams.out().style()), passed + failed > 1);
            streams.out().flush();
        }
    }

    private void text(String text, boolean isBlock) {
        streams.out().write(started && (isBlock || afterBlock) ? "\n" + text : text);
        started = true;
        afterBlock = isBlock;
    }
}
