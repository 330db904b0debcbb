package dev.grundy.session;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.question.Questions;
import dev.grundy.render.export.FileFormat;
import dev.grundy.report.Judgement;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.run.command.Call;
import dev.grundy.run.command.CheckCommand;
import dev.grundy.run.command.DrawCommand;
import dev.grundy.run.command.ExplainCommand;
import dev.grundy.run.command.FormulaCommand;
import dev.grundy.run.command.PlotCommand;
import dev.grundy.run.command.PrintCommand;
import dev.grundy.run.command.ProveCommand;
import dev.grundy.run.command.SumCommand;
import dev.grundy.run.command.TableCommand;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.run.play.Match;
import dev.grundy.source.Problem;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The table of commands: how each one runs, and which files it writes. */
final class Commands {
    private final Stmt.Command command;
    private final Evaluator evaluator;
    private final Settings settings;
    private final Listener listener;

    Commands(Stmt.Command command, Evaluator evaluator, Settings settings, Listener listener) {
        this.command = command;
        this.evaluator = evaluator;
        this.settings = settings;
        this.listener = listener;
    }

    /** Runs the command. The player is null if nobody is there to play. */
    Status run(@Nullable Player player, Player.StateReader states) {
        Call call = new Call(command, evaluator);
        Questions questions = evaluator.questions();
        return switch (command.verb()) {
            case SHOW -> report(PrintCommand.show(evaluator.remember(call.operand()), questions));
            case SUM -> report(new SumCommand(questions).analyse(call.position()));
            case EXPLAIN ->
                reportOrSave(() -> new ExplainCommand(questions).explain(call.position()), FileFormat::working);
            case TABLE -> reportOrSave(() -> new TableCommand(questions).run(command, evaluator), FileFormat::table);
            case PRINT -> {
                PrintCommand.print(command, evaluator, this::report);
                yield Status.OK;
            }
            case CHECK -> report(CheckCommand.run(command, evaluator));
            case PROVE -> report(new ProveCommand(command, evaluator).run());
            case FORMULA -> report(FormulaCommand.run(call.operand(), call.operandSpan(), questions));
            case DRAW ->
                reportOrSave(
                        () -> new DrawCommand(questions).draw(call.operand(), call.operandSpan()), FileFormat::drawing);
            case PLOT ->
                reportOrSave(
                        () -> new PlotCommand(questions).plot(call.operand(), call.operandSpan()), FileFormat::plot);
            case PLAY -> {
                require(player).play(new Match(questions, call.position()), states);
                yield Status.OK;
            }
        };
    }

    private Status report(Report report) {
        listener.result(new Result(command.span(), report));
        return report instanceof Judgement verdict && !verdict.passed() ? Status.CHECK_FAILED : Status.OK;
    }

    private <R extends Report> Status reportOrSave(Supplier<R> work, FileFormat.Writers<R> writers) {
        Expr destination = command.destination();
        return report(
                destination == null
                        ? work.get()
                        : Export.run(command, destination, evaluator, settings, work, writers));
    }

    private static Player require(@Nullable Player player) {
        if (player == null) {
            throw Problem.error("`play` needs a terminal, where you can type your moves")
                    .help("start `grundy` on its own, and type it there; in a script, `sum` gives the winning moves");
        }
        return player;
    }
}
