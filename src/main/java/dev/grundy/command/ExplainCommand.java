package dev.grundy.command;

import dev.grundy.game.Moves;
import dev.grundy.game.Oracle;
import dev.grundy.game.Step;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import dev.grundy.value.Convention;
import dev.grundy.value.Num;
import dev.grundy.value.Part;
import dev.grundy.value.Position;
import dev.grundy.value.Whole;
import java.math.BigInteger;
import java.util.List;

/** {@code explain POSITION}. */
final class ExplainCommand {
    private static final int MOST_OPTIONS = 60;
    private static final int MOST_MOVES_IN_A_PART = 6;

    private final Oracle oracle;
    private final Moves moves;

    ExplainCommand(Oracle oracle) {
        this.oracle = oracle;
        this.moves = Moves.byTarget(oracle);
    }

    Working explain(Position position) {
        Analysis analysis = new SumCommand(oracle).analyse(position);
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

    private Working.Need need(Position position, Analysis.Term term, Whole nimSum) {
        BigInteger value = ((Whole) term.value()).big().xor(nimSum.big());
        return new Working.Need(
                term,
                value,
                moves.to(term.part(), value, position.convention(), MOST_MOVES_IN_A_PART)
                        .map(move -> SumCommand.choice(position, new Step(term.number() - 1, move))));
    }

    private Working.Option option(Position position, Step step) {
        Analysis.Choice choice = SumCommand.choice(position, step);
        Position after = choice.after();
        List<Part> parts = after.parts();
        List<Num> terms = position.convention() == Convention.MISERE || parts.size() < 2 || parts.size() > 8
                ? List.of()
                : parts.stream().map(part -> oracle.grundy(after.with(part))).toList();
        return new Working.Option(choice, terms, oracle.grundy(after), oracle.outcome(after));
    }
}
