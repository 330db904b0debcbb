package dev.grundy.run.command;

import dev.grundy.model.game.Step;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Moves;
import dev.grundy.question.Questions;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import java.math.BigInteger;
import java.util.List;

/** {@code explain POSITION}. */
public final class ExplainCommand {
    private static final int MOST_OPTIONS = 60;
    private static final int MOST_MOVES_IN_A_PART = 6;

    private final Questions questions;
    private final Moves moves;

    public ExplainCommand(Questions questions) {
        this.questions = questions;
        this.moves = Moves.byTarget(questions);
    }

    public Working explain(Position position) {
        Analysis analysis = new SumCommand(questions).analyse(position);
        if (analysis.parts().shown().size() > 1 && analysis.value() instanceof Whole nimSum) {
            return new Working.ByColumns(
                    analysis,
                    nimSum.signum() == 0
                            ? List.of()
                            : analysis.parts().shown().stream()
                                    .map(term -> need(position, term, nimSum))
                                    .toList());
        }
        return new Working.ByOptions(analysis, moves.all(position, MOST_OPTIONS).map(step -> option(position, step)));
    }

    private Working.Need need(Position position, Analysis.Summand term, Whole nimSum) {
        BigInteger value = term.finiteValue().xor(nimSum.big());
        return new Working.Need(
                term,
                value,
                moves.to(term.part(), value, position.convention(), MOST_MOVES_IN_A_PART)
                        .map(move -> Analysis.Choice.of(position, new Step(term.number() - 1, move))));
    }

    private Working.Option option(Position position, Step step) {
        Analysis.Choice choice = Analysis.Choice.of(position, step);
        Position after = choice.after();
        List<Part> parts = after.parts();
        List<Num> terms = !position.convention().hasSumTheorem() || parts.size() < 2 || parts.size() > 8
                ? List.of()
                : parts.stream().map(part -> questions.grundy(after.with(part))).toList();
        return new Working.Option(choice, terms, questions.grundy(after), questions.outcome(after));
    }
}
