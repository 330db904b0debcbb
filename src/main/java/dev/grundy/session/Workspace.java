package dev.grundy.session;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.engine.Stopped;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Value;
import dev.grundy.planner.Planner;
import dev.grundy.question.Questions;
import dev.grundy.run.builtin.Environment;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.run.command.Call;
import dev.grundy.run.eval.Interpreter;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a session's programs. It holds all that running work can change: the values of the names, and the memos. */
final class Workspace {
    /** How a program ended, with the program if that was at its end. */
    record Ending(Status status, @Nullable Program completed) {}

    private final Settings settings;
    private final @Nullable Player player;
    private final Budget budget;
    private final Planner planner;
    private final Interpreter interpreter;

    /** The statements that ran in an earlier workspace. Their names get values here when they are needed. */
    private final Set<Unit> owed;

    private volatile @Nullable Stmt running;

    Workspace(Settings settings, @Nullable Player player, List<Unit> earlier) {
        this.settings = settings;
        this.player = player;
        this.budget = settings.budget().lease();
        this.owed = new LinkedHashSet<>(earlier);
        Platform platform = settings.platform();
        this.planner = new Planner(settings.plan(), budget, platform.backEnd(), platform.smtSolver());
        this.interpreter = new Interpreter(new Environment(new Questions(planner), settings.files()));
    }

    Ending run(Supplier<Program> resolver, Listener listener) {
        running = null;
        Problem problem;
        try {
            return resolveAndRun(resolver, listener);
        } catch (Problem thrown) {
            problem = thrown;
        } catch (Stopped stopped) {
            problem = stop(stopped.reason());
        } catch (OutOfMemoryError full) {
            problem = stop(Stopped.Reason.MEMORY);
        } catch (StackOverflowError deep) {
            // It may have struck in the middle of a memo's update.
            interpreter.forget();
            problem = Stops.tooDeep();
        }
        Diagnostic diagnostic = placed(problem);
        listener.problem(diagnostic);
        return new Ending(Status.of(diagnostic), null);
    }

    /** Whether the work should have stopped by now. A player may think for any time. */
    boolean isLate() {
        return !isPlay(running) && (budget.isInterrupted() || budget.isOutOfTime());
    }

    private static boolean isPlay(@Nullable Stmt statement) {
        return statement instanceof Stmt.Command command && command.verb() == Stmt.Verb.PLAY;
    }

    /** Gives up late work, and says why. */
    Diagnostic abandon() {
        budget.revoke();
        return placed(Stops.explain(budget.isInterrupted() ? Stopped.Reason.INTERRUPT : Stopped.Reason.TIME, budget));
    }

    private Ending resolveAndRun(Supplier<Program> resolver, Listener listener) {
        budget.check();
        Program program = resolver.get();
        if (!program.errors().isEmpty()) {
            program.errors().forEach(listener::problem);
            return new Ending(program.errors().stream().map(Status::of).reduce(Status.ERROR, Status::and), null);
        }
        budget.governThread();
        try {
            return new Ending(execute(program, listener), program);
        } catch (RuntimeException | VirtualMachineError failure) {
            // A player may have kept a match, which still needs its names.
            if (program.units().stream().noneMatch(unit -> isPlay(unit.statement()))) {
                program.units().forEach(interpreter::discard);
            }
            throw failure;
        }
    }

    private Status execute(Program program, Listener listener) {
        prepare(program.units());
        Status status = Status.OK;
        for (Unit unit : program.units()) {
            running = unit.statement();
            listener.started(unit.statement().span());
            budget.check();
            budget.endTask();
            planner.takeSetback();
            if (unit.statement() instanceof Stmt.Command command) {
                status = status.and(new Commands(new Call(command, interpreter.evaluator(unit)), settings, listener)
                        .run(player, text -> evaluate(text, program.scope())));
            } else {
                interpreter.declare(unit);
            }
        }
        return status;
    }

    private void prepare(List<Unit> units) {
        if (!owed.isEmpty()) {
            List<Unit> due =
                    owed.stream().filter(Unit.withNeeds(units)::contains).toList();
            due.forEach(interpreter::prepare);
            for (Unit unit : due) {
                interpreter.declare(unit);
                owed.remove(unit);
            }
        }
        units.forEach(interpreter::prepare);
    }

    /** The value of a text that is one expression; null if it is anything else. */
    private @Nullable Value evaluate(String text, Scope names) {
        Program program = Resolver.resolve(Source.of("move", text), names, new StandardPrelude(), settings.files());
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
        prepare(units);
        units.forEach(interpreter::declare);
        return new Call(command, interpreter.evaluator(last)).operand();
    }

    private Problem stop(Stopped.Reason reason) {
        // The spent budget must not stop the report of it.
        new Budget(Machine.BARE).governThread();
        if (reason == Stopped.Reason.MEMORY) {
            interpreter.forget();
        }
        return Stops.explain(reason, budget);
    }

    private Diagnostic placed(Problem problem) {
        String setback = planner.takeSetback();
        if (setback != null && problem.diagnostic().kind() == Diagnostic.Kind.LIMIT) {
            problem.note("a formula might have spared this work, but " + setback);
        }
        Stmt place = running;
        return (place == null ? problem : problem.at(place.span())).diagnostic();
    }
}
