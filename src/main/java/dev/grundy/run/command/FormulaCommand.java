package dev.grundy.run.command;

import dev.grundy.method.proof.Finding;
import dev.grundy.method.proof.Formula;
import dev.grundy.method.proof.FormulaFinder;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.source.Span;

/** {@code formula GAME}. */
public final class FormulaCommand {
    private FormulaCommand() {}

    public static ClosedFormReport run(Value operand, Span span, Questions questions) {
        Ruleset game = operand instanceof GameSum sum && sum.convention() != Convention.LOOPY ? sum.only() : null;
        if (game == null) {
            throw Expect.wrong(operand, "what follows `formula`", "a single game, in normal or misère play")
                    .at(span)
                    .help("write `formula take <1, 3, 4>`, with no `at`; for a sum, ask about each game in it");
        }
        if (!game.isOnHeaps()
                && game.integerRules() == null
                && game.coordinateNames().size() == 1) {
            return new ClosedFormReport(
                    game.name(),
                    ClosedFormReport.Standing.NONE,
                    "",
                    "its states are not heaps, or tuples of numbers",
                    null);
        }
        FormulaFinder formulas = questions.formulas(game, ((GameSum) operand).convention() == Convention.MISERE);
        // On one heap, the values are wanted first; with several coordinates, the P-positions.
        boolean oneHeap = game.coordinateNames().size() == 1;
        Finding first = formulas.find(oneHeap ? Formula.Kind.VALUES : Formula.Kind.OUTCOMES);
        Finding second = first instanceof Finding.Proved ? first : formulas.find(Formula.Kind.OUTCOMES);
        boolean better = second instanceof Finding.Proved
                || (second instanceof Finding.Conjectured && !(first instanceof Finding.Conjectured));
        return report(formulas, better ? second : first);
    }

    static ClosedFormReport report(FormulaFinder formulas, Finding finding) {
        String game = formulas.game().name();
        if (finding instanceof Finding.Proved proved) {
            return new ClosedFormReport(
                    game,
                    ClosedFormReport.Standing.PROVED,
                    formulas.spell(proved.formula()),
                    proved.method(),
                    proved.proof().get());
        } else if (finding instanceof Finding.Conjectured guess) {
            String reason = "it fits " + formulas.evidence() + ", but has no proof, since " + guess.why();
            return new ClosedFormReport(
                    game, ClosedFormReport.Standing.CONJECTURED, formulas.spell(guess.formula()), reason, null);
        }
        return new ClosedFormReport(game, ClosedFormReport.Standing.NONE, "", finding.why(), null);
    }
}
