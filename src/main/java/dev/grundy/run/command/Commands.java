package dev.grundy.run.command;

import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.report.Report;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Code;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.run.play.Match;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Runs a command statement. */
public final class Commands {
    private Commands() {}

    public static void run(Stmt.Command command, Evaluator evaluator, Consumer<Report> out) {
        Questions questions = evaluator.questions();
        switch (command.verb()) {
            case SHOW -> out.accept(show(evaluator.remember(operand(command, evaluator)), questions));
            case SUM -> out.accept(new SumCommand(questions).analyse(position(command, evaluator)));
            case EXPLAIN -> out.accept(new ExplainCommand(questions).explain(position(command, evaluator)));
            case TABLE -> out.accept(new TableCommand(questions).run(command, evaluator));
            case PRINT -> print(command, evaluator, out);
            case CHECK -> out.accept(CheckCommand.run(command, evaluator));
            case DRAW -> out.accept(new DrawCommand(questions).draw(operand(command, evaluator), operandSpan(command)));
            case PLOT -> out.accept(new PlotCommand(questions).plot(operand(command, evaluator), operandSpan(command)));

            case PLAY ->
                throw Problem.error("`play` needs a terminal, where you can type your moves")
                        .help(
                                "start `grundy` on its own, and type it there; in a script, `sum` gives the winning moves");
            case PROVE -> out.accept(new ProveCommand(command, evaluator).run());
            case FORMULA ->
                out.accept(FormulaCommand.run(operand(command, evaluator), operandSpan(command), questions));
        }
    }

    /** The game that a {@code play} statement starts. */
    public static Match match(Stmt.Command command, Evaluator evaluator) {
        return new Match(evaluator.questions(), position(command, evaluator));
    }

    private static Report show(Value value, Questions questions) {
        if (value instanceof Position position) {
            return new SumCommand(questions).analyse(position);
        }
        return value instanceof Region region
                ? new TableCommand(questions).region(region)
                : new Report.Shown(value, Spelling.of(value));
    }

    private static void print(Stmt.Command command, Evaluator evaluator, Consumer<Report> out) {
        List<Code> operands =
                command.operands().stream().map(evaluator::compile).toList();
        Value[] frame = evaluator.newFrame();
        Cases.Cursor cases = evaluator.cases(command.clauses()).open(frame, Cases.Purpose.EVERY);
        while (cases.advance()) {
            StringJoiner line = new StringJoiner(" ");
            operands.forEach(operand -> line.add(Spelling.plain(operand.run(frame))));
            out.accept(new Report.Printed(line.toString()));
        }
    }

    private static Value operand(Stmt.Command command, Evaluator evaluator) {
        return evaluator.compile(command.operands().get(0)).run(evaluator.newFrame());
    }

    private static Span operandSpan(Stmt.Command command) {
        return command.operands().get(0).span();
    }

    private static Position position(Stmt.Command command, Evaluator evaluator) {
        Value value = operand(command, evaluator);
        Span span = operandSpan(command);
        try {
            return Expect.position(value, "what follows `" + word(command) + "`");
        } catch (Problem problem) {
            if (command.verb() == Stmt.Verb.SUM && value instanceof Items) {
                problem.help("to add the items of a collection, write `sum(" + span.quote() + ")`");
            } else if (value instanceof Region) {
                problem.help("for all its values, write `table " + span.quote() + "`");
            }
            throw problem.at(span);
        }
    }

    private static String word(Stmt.Command command) {
        return command.verb().name().toLowerCase(Locale.ROOT);
    }
}
