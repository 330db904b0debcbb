package dev.grundy.session;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.engine.Stopped;
import dev.grundy.lang.resolve.Prelude;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Value;
import dev.grundy.planner.Planner;
import dev.grundy.question.Questions;
import dev.grundy.render.DiagnosticText;
import dev.grundy.render.Style;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Result;
import dev.grundy.run.builtin.Environment;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.run.command.Call;
import dev.grundy.run.eval.Interpreter;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One scope of names, with the memos of its games. Each source that it runs sees the names of those
 * before. A source that ends in an error, a limit or an interrupt leaves the names as they were.
 */
public final class Session {
    private static final Duration GRACE = Duration.ofMillis(500);

    private final Settings settings;
    private final Runner runner;
    private final Prelude prelude = new StandardPrelude();
    private final Interpreter interpreter;
    private final @Nullable Player player;
    private final List<SavedScript.Input> inputs = new ArrayList<>();
    private Scope scope = new Scope();
    private volatile @Nullable Span running;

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
        Platform platform = settings.platform();
        Planner planner = new Planner(settings.plan(), settings.budget(), platform.backEnd(), platform.smtSolver());
        this.interpreter = new Interpreter(new Environment(new Questions(planner), settings.files()));
    }

    /** Runs a script, and gives all that it printed. */
    public Transcript run(String script) {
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

    /** Work that does not stop when its time has passed, as one huge multiplication cannot, is left behind. */
    private Status run(Source source, Supplier<Program> resolver, Listener listener) {
        Duration left = settings.budget().timeLeft();
        if (left == null) {
            return runner.call(() -> runHere(source, resolver, listener));
        }
        ClosableListener gate = new ClosableListener(listener);
        Status status =
                runner.callWithin(left.isNegative() ? GRACE : left.plus(GRACE), () -> runHere(source, resolver, gate));
        if (status != null) {
            return status;
        }
        gate.close();
        return report(Stops.explain(Stopped.Reason.TIME, settings.budget()), listener);
    }

    private Status runHere(Source source, Supplier<Program> resolver, Listener listener) {
        running = null;
        try {
            return resolveAndRun(source, resolver, listener);
        } catch (Problem problem) {
            return report(problem, listener);
        } catch (Stopped stopped) {
            return stop(stopped.reason(), listener);
        } catch (OutOfMemoryError full) {
            return stop(Stopped.Reason.MEMORY, listener);
        } catch (StackOverflowError deep) {
            // It may have struck in the middle of a memo's update.
            interpreter.forget();
            return report(Stops.tooDeep(), listener);
        }
    }

    private Status resolveAndRun(Source source, Supplier<Program> resolver, Listener listener) {
        settings.budget().check();
        Program program = resolver.get();
        if (!program.errors().isEmpty()) {
            program.errors().forEach(listener::problem);
            return program.errors().stream().map(Status::of).reduce(Status.ERROR, Status::and);
        }
        settings.budget().governThread();
        try {
            Status status = execute(program, listener);
            scope = program.scope();
            inputs.add(new SavedScript.Input(source, program.units()));
            return status;
        } catch (RuntimeException | VirtualMachineError failure) {
            program.units().forEach(interpreter::discard);
            throw failure;
        }
    }

    private Status execute(Program program, Listener listener) {
        program.units().forEach(interpreter::prepare);
        Status status = Status.OK;
        for (Unit unit : program.units()) {
            running = unit.statement().span();
            settings.budget().endTask();
            settings.budget().check();
            if (unit.statement() instanceof Stmt.Command command) {
                status = status.and(new Commands(new Call(command, interpreter.evaluator(unit)), settings, listener)
                        .run(player, text -> evaluate(text, program.scope())));
            } else {
                interpreter.declare(unit);
            }
        }
        return status;
    }

    /** The value of a text that is one expression; null if it is anything else. */
    private @Nullable Value evaluate(String text, Scope names) {
        Program program = Resolver.resolve(Source.of("move", text), names, prelude, settings.files());
        List<Unit> units = program.units();
        if (!program.errors().isEmpty()
                || units.stream()
                                .filter(unit ->
                                        !unit.statement().span().source().isLibrary())
                                .count()
                        != 1) {
            return null;
        }
        Unit last = units.get(units.size() - 1);
        if (!(last.statement() instanceof Stmt.Command command) || command.verb() != Stmt.Verb.SHOW) {
            return null;
        }
        units.forEach(interpreter::prepare);
        units.forEach(interpreter::declare);
        return new Call(command, interpreter.evaluator(last)).operand();
    }

    private Status stop(Stopped.Reason reason, Listener listener) {
        // The spent budget must not stop the report of it.
        new Budget(Machine.BARE).governThread();
        if (reason == Stopped.Reason.MEMORY) {
            interpreter.forget();
        }
        return report(Stops.explain(reason, settings.budget()), listener);
    }

    private Status report(Problem problem, Listener listener) {
        Span place = running;
        Diagnostic diagnostic = (place == null ? problem : problem.at(place)).diagnostic();
        listener.problem(diagnostic);
        return Status.of(diagnostic);
    }
}
