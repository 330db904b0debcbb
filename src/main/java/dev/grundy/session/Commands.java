package dev.grundy.session;

import dev.grundy.question.Questions;
import dev.grundy.render.export.FileFormat;
import dev.grundy.report.Judgement;
import dev.grundy.report.Proof;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.run.command.Call;
import dev.grundy.run.command.CheckCommand;
import dev.grundy.run.command.DrawCommand;
import dev.grundy.run.command.ExplainCommand;
import dev.grundy.run.command.FormulaCommand;
import dev.grundy.run.command.PictureCommand;
import dev.grundy.run.command.PlotCommand;
import dev.grundy.run.command.PrintCommand;
import dev.grundy.run.command.ProveCommand;
import dev.grundy.run.command.SumCommand;
import dev.grundy.run.command.TableCommand;
import dev.grundy.run.play.Match;
import dev.grundy.source.Problem;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The table of commands: how each one runs, and which files it writes. */
final class Commands {

    private final Call call;
    private final Settings settings;
    private final Listener listener;

    Commands(Call call, Settings settings, Listener listener) {
        this.call = call;
        this.settings = settings;
        this.listener = listener;
    }

    /** Runs the command. The player is null if nobody is there to play. */
    Status run(@Nullable Player player, Player.StateReader states) {
        Questions questions = call.questions();
        return switch (call.command().verb()) {
            case SHOW -> report(PrintCommand.show(call, this::report));
            case SUM -> reportOrSave(() -> new SumCommand(questions).analyse(call.position()), FileFormat::analysis);
            case EXPLAIN -> reportOrSave(() -> new ExplainCommand(questions).explain(call), FileFormat::working);
            case TABLE -> reportOrSave(() -> new TableCommand(questions).run(call, this::report), FileFormat::table);
            case PRINT -> {
                PrintCommand.print(call, this::report);
                yield Status.OK;
            }
            case CHECK -> report(new CheckCommand(call).run());
            case PROVE -> prove();
            case FORMULA -> reportOrSave(() -> FormulaCommand.run(call), FileFormat::formula);
            case DRAW -> reportOrSave(new DrawCommand(call)::draw, FileFormat::drawing);
            case PLOT -> reportOrSave(new PlotCommand(call)::plot, FileFormat::plot);
            case PICTURE -> reportOrSave(() -> PictureCommand.run(call), FileFormat::picture);
            case PLAY -> {
                require(player).play(call.command().span(), new Match(questions, call.position()), states);
                yield Status.OK;
            }
        };
    }

    /** A verdict is reported even if it goes to a file as well, since it counts as a check. */
    private Status prove() {
        if (call.command().destination() == null) {
            return report(new ProveCommand(call).run());
        }
        Status[] status = {Status.OK};
        Supplier<Proof> work = () -> {
            Proof proof = new ProveCommand(call).run();
            status[0] = report(proof);
            return proof;
        };
        report(Export.run(call, settings, work, FileFormat::proof));
        return status[0];
    }

    private Status report(Report report) {
        listener.result(new Result(call.command().span(), report));
        return report instanceof Judgement verdict && !verdict.passed() ? Status.CHECK_FAILED : Status.OK;
    }

    private <R extends Report> Status reportOrSave(Supplier<R> work, FileFormat.Writers<R> writers) {
        return report(call.command().destination() == null ? work.get() : Export.run(call, settings, work, writers));
    }

    private static Player require(@Nullable Player player) {
        if (player == null) {
            throw Problem.error("`play` needs a terminal, where you can type your moves")
                    .help("start `grundy` on its own, and type it there; in a script, `sum` gives the winning moves");
        }
        return player;
    }
}
