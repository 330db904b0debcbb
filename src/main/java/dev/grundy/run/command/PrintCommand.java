package dev.grundy.run.command;

import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.report.Report;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Code;
import dev.grundy.run.eval.Evaluator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** {@code print}, and an expression on its own. */
public final class PrintCommand {
    private PrintCommand() {}

    public static Report show(Value value, Questions questions) {
        if (value instanceof Position position) {
            return new SumCommand(questions).analyse(position);
        }
        return value instanceof Region region
                ? new TableCommand(questions).region(region)
                : new Report.Shown(value, Spelling.of(value));
    }

    public static void print(Stmt.Command command, Evaluator evaluator, Consumer<Report> out) {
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
}
