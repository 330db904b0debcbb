package dev.grundy.run.command;

import dev.grundy.method.Prover;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.source.Problem;
import java.util.stream.Collectors;

/** {@code formula GAME}. */
public final class FormulaCommand {
    private FormulaCommand() {}

    public static ClosedFormReport run(Call call) {
        Value operand = call.operand();
        if (!(operand instanceof GameSum sum)
                || sum.convention().allowsCycles()
                || sum.games().isEmpty()) {
            throw Expect.wrong(operand, "what follows `formula`", "a game, in normal or misère play")
                    .at(call.operandSpan())
                    .help("write `formula take <1, 3, 4>`, with no `at`");
        }
        if (sum.only() == null && !sum.convention().hasSumTheorem()) {
            throw Problem.error("the formulas of a sum's parts give none for the sum in misère play")
                    .at(call.operandSpan())
                    .note("the sum theorem holds only in normal play")
                    .help("write the sum as one game, with a coordinate for each part, and ask about `misere` of that");
        }
        for (Ruleset game : sum.games()) {
            if (!game.isOnHeaps()
                    && game.integerRules() == null
                    && game.coordinateNames().size() == 1) {
                String whose = sum.only() != null ? "its states" : "the states of " + game.name();
                return new ClosedFormReport(
                        sum.games().stream().map(Ruleset::name).collect(Collectors.joining(" + ")),
                        Prover.Standing.NONE,
                        "",
                        whose + " are not heaps, or tuples of numbers",
                        null,
                        null);
            }
        }
        return ClosedFormReport.of(call.questions().planner().formula(sum));
    }
}
