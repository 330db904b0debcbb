package dev.grundy.run.command;

import dev.grundy.method.Prover;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.report.ClosedFormReport;

/** {@code formula GAME}. */
public final class FormulaCommand {
    private FormulaCommand() {}

    public static ClosedFormReport run(Call call) {
        Value operand = call.operand();

        Ruleset game = operand instanceof GameSum sum && !sum.convention().allowsCycles() ? sum.only() : null;
        if (game == null) {
            throw Expect.wrong(operand, "what follows `formula`", "a single game, in normal or misère play")
                    .at(call.operandSpan())
                    .help("write `formula take <1, 3, 4>`, with no `at`; for a sum, ask about each game in it");
        }
        if (!game.isOnHeaps()
                && game.integerRules() == null
                && game.coordinateNames().size() == 1) {
            return new ClosedFormReport(
                    game.name(), Prover.Standing.NONE, "", "its states are not heaps, or tuples of numbers", null);
        }
        return ClosedFormReport.of(call.questions().planner().formula(game, ((GameSum) operand).convention()));
    }
}
