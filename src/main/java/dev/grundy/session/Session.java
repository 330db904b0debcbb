package dev.grundy.session;

import dev.grundy.lang.resolve.Prelude;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.render.DiagnosticText;
import dev.grundy.render.Style;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Result;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Source;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One scope of names, with the memos of its games. Each source that it runs sees the names of those
 * before. A source that ends in an error, a limit or an interrupt leaves the names as they were.
 */
public final class Session {
    /** Makes a session for scripts that are not trusted. */
    public static final class Builder {
        private boolean allowsFiles = true;
        private @Nullable Duration timeLimit;

        private Builder() {}

        /** No script may read or write a file. */
        public Builder forbidFiles() {
            allowsFiles = false;
            return this;
        }

        /** Bounds each run. */
        public Builder timeLimit(Duration limit) {
            if (limit.isNegative() || limit.isZero()) {
                throw new IllegalArgumentException("a time limit must be positive: " + limit);
            }
            timeLimit = Collections.min(List.of(limit, ChronoUnit.CENTURIES.getDuration()));
            return this;
        }

        public Session build() {
            Settings settings = Settings.standard(allowsFiles);
            if (timeLimit != null) {
                settings.budget().limitTime(timeLimit);
            }
            return new Session(settings);
        }
    }

    private final Settings settings;
    private final Runner runner;
    private final Prelude prelude = new StandardPrelude();
    private final @Nullable Player player;
    private final List<SavedScript.Input> inputs = new ArrayList<>();
    private Scope scope = new Scope();
    private Workspace workspace;

    public Session() {
        this(Settings.standard());
    }

    public Session(Settings settings) {
        this(settings, null);
    }

    /** A session in which {@code play} works, if there is a player. */
    public Session(Settings settings, @Nullable Player player) {
        this.settings = settings;
        this.runner = settings.platform().runner();
        this.player = player;
        this.workspace = new Workspace(settings, player, List.of());
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Stops the script that is running, if one is. Any thread may call this. */
    public void interrupt() {
        settings.budget().interrupt();
    }

    /** Runs a script, and gives all that it printed. */
    public Transcript run(String script) {
        settings.budget().renew();
        StringBuilder text = new StringBuilder();
        List<String> json = new ArrayList<>();
        Status status = run(Source.of("script", script), new Listener() {
            @Override
            public void result(Result result) {
                text.append(TextFormat.of(result, Style.PLAIN));
                json.add(JsonFormat.of(result).strip());
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                text.append(DiagnosticText.of(diagnostic, Style.PLAIN));
                json.add(JsonFormat.of(diagnostic, "script").strip());
            }
        });
        return new Transcript(status, text.toString(), List.copyOf(json));
    }

    /** Runs a source, and returns when it has ended. */
    public Status run(Source source, Listener listener) {
        String file = source.path();
        Scope before = file == null ? scope : scope.without(file, settings.files());
        return run(source, () -> Resolver.resolve(source, before, prelude, settings.files()), listener);
    }

    /** Runs what was typed at a prompt, where {@code _} is the last value. */
    public Status enter(Source input, Listener listener) {
        return run(input, () -> Resolver.resolveTyped(input, scope, prelude, settings.files()), listener);
    }

    /** The names that have been declared. */
    public Scope scope() {
        return scope;
    }

    /** The text for a script, to be kept in that file, that gives each name the meaning it has now. */
    public String script(String file) {
        return runner.call(() -> new SavedScript(inputs, scope, prelude, settings.files(), file).text());
    }

    /**
     * Runs the program that is made from a source. Work that does not stop when it is told to, as one huge
     * multiplication cannot, is left behind with the whole workspace, so that it can touch nothing of the next.
     */
    public Status run(Source source, Supplier<Program> resolver, Listener listener) {
        Workspace used = workspace;
        ClosableListener gate = new ClosableListener(listener);
        Workspace.Ending ending = runner.callUnless(used::isLate, () -> used.run(resolver, gate));
        if (ending == null) {
            Diagnostic told = gate.close();
            Diagnostic cause = used.abandon();
            workspace = new Workspace(
                    settings,
                    player,
                    inputs.stream().flatMap(input -> input.units().stream()).toList());
            if (told == null) {
                listener.problem(cause);
            }
            return Status.of(told == null ? cause : told);
        }
        Program program = ending.completed();
        if (program != null) {
            scope = program.scope();
            inputs.add(new SavedScript.Input(source, program.units()));
        }
        return ending.status();
    }
}
