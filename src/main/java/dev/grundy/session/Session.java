package dev.grundy.session;

import dev.grundy.builtin.Environment;
import dev.grundy.builtin.StandardPrelude;
import dev.grundy.command.Commands;
import dev.grundy.engine.Stopped;
import dev.grundy.eval.Interpreter;
import dev.grundy.game.Oracle;
import dev.grundy.report.Result;
import dev.grundy.report.Verdict;
import dev.grundy.resolve.Prelude;
import dev.grundy.resolve.Program;
import dev.grundy.resolve.Resolver;
import dev.grundy.resolve.Scope;
import dev.grundy.resolve.Unit;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import dev.grundy.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * One scope of names, with the memos of its games. Each source that it runs sees the names of those
 * before. A source that ends in an error, a limit or an interrupt leaves the names as they were.
 */
public final class Session {
    private final Settings settings;
    private final Prelude prelude = new StandardPrelude();
    private final Interpreter interpreter;
    private Scope scope = new Scope();
    private @Nullable Span running;

    public Session() {
        this(Settings.standard());
    }

    public Session(Settings settings) {
        this.settings = settings;
        this.interpreter =
                new Interpreter(new Environment(new Oracle(settings.budget(), settings.plain()), settings.files()));
    }

    /** Runs a source, and returns when it has ended. */
    public Status run(Source source, Listener listener) {
        return LargeStack.call(() -> {
            running = null;
            try {
                return resolveAndRun(source, listener);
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
        });
    }

    private Status resolveAndRun(Source source, Listener listener) {
        settings.budget().check();
        Program program = Resolver.resolve(source, scope, prelude, settings.files());
        if (!program.errors().isEmpty()) {
            program.errors().forEach(listener::problem);
            return program.errors().stream().map(Status::of).reduce(Status.ERROR, Status::and);
        }
        program.units().forEach(interpreter::prepare);
        Status[] status = {Status.OK};
        for (Unit unit : program.units()) {
            Span statement = unit.statement().span();
            running = statement;
            settings.budget().check();
            if (unit.statement() instanceof Stmt.Command command && command.destination() != null) {
                listener.result(new Result(
                        statement, Export.run(command, command.destination(), interpreter.compiler(unit), settings)));
            } else if (unit.statement() instanceof Stmt.Command command) {
                Commands.run(command, interpreter.compiler(unit), report -> {
                    if (report instanceof Verdict verdict && !verdict.passed()) {
                        status[0] = Status.CHECK_FAILED;
                    }
                    listener.result(new Result(statement, report));
                });
            } else {
                interpreter.declare(unit);
            }
        }
        scope = program.scope();
        return status[0];
    }

    private Status stop(Stopped.Reason reason, Listener listener) {
        if (reason == Stopped.Reason.MEMORY) {
            interpreter.forget();
        }
        return report(Stops.explain(reason, settings.budget()), listener);
    }

    private Status report(Problem problem, Listener listener) {
        Diagnostic diagnostic = (running == null ? problem : problem.at(running)).diagnostic();
        listener.problem(diagnostic);
        return Status.of(diagnostic);
    }
}
