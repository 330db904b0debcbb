package dev.grundy.cli;

import dev.grundy.render.DiagnosticText;
import dev.grundy.render.Page;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Judgement;
import dev.grundy.report.Result;
import dev.grundy.session.Listener;
import dev.grundy.session.Status;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/** Writes one script's results and errors, as text or as JSON, and counts its checks. */
public final class Printer implements Listener {
    /** How a script ended. */
    public record Tally(String script, Status status, long passed, long failed) implements Serializable {
        public String line() {
            String ending = switch (status) {
                case OK -> "ok";
                case CHECK_FAILED -> "FAILED";
                case ERROR -> "error";
                case LIMIT -> "limit reached";
                case INTERRUPTED -> "interrupted";
            };
            return script + ": " + ending
                    + (passed + failed == 0 ? "" : ", " + passed + " passed, " + failed + " failed") + "\n";
        }
    }

    private final Streams streams;
    private final boolean json;
    private final String script;
    private long passed;
    private long failed;
    private boolean started;
    private boolean afterBlock;
    private boolean afterProblem;

    public Printer(Streams streams, boolean json, String script) {
        this.streams = streams;
        this.json = json;
        this.script = script;
    }

    @Override
    public void result(Result result) {
        if (result.report() instanceof Judgement verdict) {
            passed += verdict.passed() ? 1 : 0;
            failed += verdict.passed() ? 0 : 1;
        }
        if (json) {
            streams.out().write(JsonFormat.of(result));
        } else {
            text(TextFormat.of(result, streams.out().style()), TextFormat.isBlock(result.report()));
        }
    }

    @Override
    public void problem(Diagnostic diagnostic) {
        // In JSON an error is one more object, in its place among the results.
        Streams.Sink sink = json ? streams.out() : streams.err();
        sink.write(
                json
                        ? JsonFormat.of(diagnostic, script)
                        : (afterProblem ? "\n" : "") + DiagnosticText.of(diagnostic, sink.style()));
        afterProblem = true;
    }

    /** Does some work, and reports what it throws. */
    public Status reporting(Supplier<Status> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            return fail(explain(failure)).status();
        }
    }

    /** What to tell the user of an exception. A failure of the output itself is thrown on. */
    public static Diagnostic explain(RuntimeException failure) {
        if (failure instanceof Problem problem) {
            return problem.diagnostic();
        } else if (failure instanceof UncheckedIOException || System.getenv("GRUNDY_DEBUG") != null) {
            throw failure;
        }
        return Problem.error("grundy itself has failed; this is not a fault in your script")
                .help("please report it, with the script and what `GRUNDY_DEBUG=1 grundy ...` prints")
                .diagnostic();
    }

    public Tally fail(Diagnostic cause) {
        problem(cause);
        return new Tally(name(), Status.of(cause), passed, failed);
    }

    public String heading() {
        return streams.out().style().bold("== " + name()) + "\n";
    }

    /** Ends a script that had checks with their count. */
    public Tally finish(Status status) {
        if (!json && passed + failed > 0) {
            text(TextFormat.checks(passed, failed, streams.out().style()), passed + failed > 1);
        }
        return new Tally(name(), status, passed, failed);
    }

    private String name() {
        return Page.safe(script).replace("\n", "\\n");
    }

    private void text(String text, boolean isBlock) {
        streams.out().write(started && (isBlock || afterBlock) ? "\n" + text : text);
        started = true;
        afterBlock = isBlock;
    }
}
