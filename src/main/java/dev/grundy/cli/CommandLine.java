package dev.grundy.cli;

import dev.grundy.cli.batch.Marking;
import dev.grundy.cli.batch.SeveralScripts;
import dev.grundy.cli.page.ServedPage;
import dev.grundy.cli.repl.Repl;
import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.planner.Plan;
import dev.grundy.session.Platform;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries out one call of the command. */
final class CommandLine {
    private final Streams streams;
    private final Budget budget;
    private final Invocation call = new Invocation();

    CommandLine(Streams streams, Budget budget) {
        this.streams = streams;
        this.budget = budget;
    }

    /** Returns the exit status. */
    int run(List<String> arguments) {
        try {
            return new Printer(streams, arguments.contains("--json"), "")
                    .reporting(() -> {
                        call.read(arguments);
                        return carryOut();
                    })
                    .exitCode();
        } catch (UncheckedIOException failure) {
            return outputFailed(failure);
        }
    }

    private Status carryOut() {
        if (call.help || call.version) {
            String version =
                    Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
            streams.out().write(call.help ? Invocation.HELP : "grundy " + version + "\n");
            return Status.OK;
        }
        if (call.playground) {
            ServedPage.run(streams.out()::write, streams.err()::write, budget);
            return Status.INTERRUPTED;
        }
        if (call.timeLimit != null) {
            budget.limitTime(call.timeLimit);
        }
        Platform platform = new JvmPlatform();
        FileAccess files = new FileAccess(platform.files(), !call.noFiles, streams.in());
        if (call.lsp) {
            // The protocol asks for the status 1 if the editor leaves without `shutdown`.
            return platform.runner().call(() -> LspStreams.serve(streams, files)) ? Status.OK : Status.CHECK_FAILED;
        }
        Settings settings = new Settings(call.plain ? Plan.PLAIN : Plan.STANDARD, files, budget, platform);
        if (call.key != null) {
            return new Marking(streams, settings, call.json, call.timeLimitEach).run(call.key, call.files, call.marks);
        }
        boolean noScript = call.files.isEmpty() && call.code.isEmpty();
        if ((call.interactive || noScript) && streams.inputIsTerminal()) {
            Repl.open(streams, settings, call.json, call.files, call.code);
            return Status.OK;
        }
        if (call.files.size() <= 1) {
            if (call.timeLimitEach != null
                    && (call.timeLimit == null || call.timeLimitEach.compareTo(call.timeLimit) < 0)) {
                budget.limitTime(call.timeLimitEach);
            }
            String file = noScript ? "-" : call.files.stream().findFirst().orElse(null);
            return script(file, settings, new Printer(streams, call.json, Objects.requireNonNullElse(file, "-e")))
                    .status();
        }
        SeveralScripts scripts = new SeveralScripts(call.files, streams, call.json);
        return canPlay() && call.timeLimitEach == null
                ? scripts.here((file, printer) -> script(file, settings, printer))
                : scripts.inWorkers(settings, call.timeLimitEach);
    }

    private boolean canPlay() {
        return streams.inputIsTerminal() && streams.out().isTerminal() && !call.json;
    }

    /** Runs a file, if there is one, and then the code of each {@code -e} in its scope. */
    private Printer.Tally script(@Nullable String file, Settings settings, Printer printer) {
        try (ProgressLine progress = new ProgressLine(streams.err(), budget)) {
            // The player is a lambda so that only a script that plays loads the line editor.
            Session session = new Session(
                    settings,
                    canPlay()
                            ? (statement, match, states) -> Repl.playOnce(streams, budget, progress, match, states)
                            : null);
            List<Supplier<Source>> sources = new ArrayList<>();
            if (file != null) {
                sources.add(() -> file.equals("-")
                        ? settings.files().standardInput()
                        : settings.files().script(file));
            }
            call.code.forEach(code -> sources.add(() -> Source.of("-e", code)));
            if (call.interactive && !"-".equals(file)) {
                sources.add(settings.files()::standardInput);
            }
            Status status = Status.OK;
            for (Supplier<Source> next : sources) {
                if (status.isComplete()) {
                    status = status.and(printer.reporting(() -> {
                        Source source = next.get();
                        return progress.during(() -> session.run(source, progress.around(printer)));
                    }));
                }
            }
            return printer.finish(status);
        }
    }

    /** A reader that has gone away, as {@code head} does, is no error. */
    private int outputFailed(UncheckedIOException failure) {
        String reason =
                String.valueOf(Objects.requireNonNull(failure.getCause()).getMessage());
        if (reason.toLowerCase(Locale.ROOT).contains("pipe")) {
            return Status.OK.exitCode();
        }
        try {
            new Printer(streams, false, "")
                    .problem(Problem.error("the output could not be written: " + reason)
                            .diagnostic());
        } catch (UncheckedIOException nowhereToSayIt) {
            // The exit status still tells.
        }
        return Status.ERROR.exitCode();
    }
}
