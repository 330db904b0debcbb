package dev.grundy.command;

import dev.grundy.eval.Cases;
import dev.grundy.eval.Code;
import dev.grundy.eval.Compiler;
import dev.grundy.game.Oracle;
import dev.grundy.report.Report;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import dev.grundy.syntax.Stmt;
import dev.grundy.value.Expect;
import dev.grundy.value.Items;
import dev.grundy.value.Position;
import dev.grundy.value.Region;
import dev.grundy.value.Spelling;
import dev.grundy.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Runs a command statement. */
public final class Commands {
    private Commands() {}

    public static void run(Stmt.Command command, Compiler compiler, Consumer<Report> out) {
        Oracle oracle = compiler.oracle();
        switch (command.verb()) {
            case SHOW -> out.accept(show(compiler.remember(operand(command, compiler)), oracle));
            case SUM -> out.accept(new SumCommand(oracle).analyse(position(command, compiler)));
            case EXPLAIN -> out.accept(new ExplainCommand(oracle).explain(position(command, compiler)));
            case TABLE -> out.accept(new TableCommand(oracle).run(command, compiler));
            case PRINT -> print(command, compiler, out);
            case CHECK -> out.accept(CheckCommand.run(command, compiler));
            case DRAW -> out.accept(new DrawCommand(oracle).draw(operand(command, compiler), operandSpan(command)));
            case PLOT -> out.accept(new PlotCommand(oracle).plot(operand(command, compiler), operandSpan(command)));

            case PLAY ->
                throw Problem.error("`play` needs a terminal, where you can type your moves")
                        .help(
                                "start `grundy` on its own, and type it there; in a script, `sum` gives the winning moves");
            case PROVE -> out.accept(new ProveCommand(command, compiler).run());
            case FORMULA -> out.accept(FormulaCommand.run(operand(command, compiler), operandSpan(command), oracle));
        }
    }

    /** The game that a {@code play} statement starts. */
    public static Match match(Stmt.Command command, Compiler compiler) {
        return new Match(compiler.oracle(), position(command, compiler));
    }

    private static Report show(Value value, Oracle oracle) {
        if (value instanceof Position position) {
            return new SumCommand(oracle).analyse(position);
        }
        return value instanceof Region region
                ? new TableCommand(oracle).region(region)
                : new Report.Shown(value, Spelling.of(value));
    }

    private static void print(Stmt.Command command, Compiler compiler, Consumer<Report> out) {
        List<Code> operands = command.operands().stream().map(compiler::compile).toList();
        Value[] frame = compiler.newFrame();
        Cases.Cursor cases = compiler.cases(command.clauses()).open(frame, Cases.Purpose.EVERY);
        while (cases.advance()) {
            StringJoiner line = new StringJoiner(" ");
            operands.forEach(operand -> line.add(Spelling.plain(operand.run(frame))));
            out.accept(new Report.Printed(line.toString()));
        }
    }

    private static Value operand(Stmt.Command command, Compiler compiler) {
        return compiler.compile(command.operands().get(0)).run(compiler.newFrame());
    }

    private static Span operandSpan(Stmt.Command command) {
        return command.operands().get(0).span();
    }

    private static Position position(Stmt.Command command, Compiler compiler) {
        Value value = operand(command, compiler);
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
