package dev.grundy.command;

import dev.grundy.game.Moves;
import dev.grundy.game.Oracle;
import dev.grundy.game.Placement;
import dev.grundy.game.Step;
import dev.grundy.report.Analysis;
import dev.grundy.source.Problem;
import dev.grundy.value.Arithmetic;
import dev.grundy.value.Convention;
import dev.grundy.value.Listing;
import dev.grundy.value.Outcome;
import dev.grundy.value.Part;
import dev.grundy.value.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code sum POSITION}. */
public final class SumCommand {
    static final int MOST_PARTS = 40;
    static final int MOST_MOVES = 20;

    private final Oracle oracle;

    public SumCommand(Oracle oracle) {
        this.oracle = oracle;
    }

    public Analysis analyse(Position position) {
        Outcome outcome = oracle.outcome(position);
        List<Part> parts = position.parts();
        boolean byTheorem = oracle.outcomeByTheorem(position) != null;
        List<Analysis.Term> terms = new ArrayList<>();
        boolean hasTerms = !byTheorem && position.convention() != Convention.MISERE;
        for (Part part : hasTerms ? parts.subList(0, Math.min(parts.size(), MOST_PARTS)) : List.<Part>of()) {
            terms.add(
                    new Analysis.Term(terms.size() + 1, part, oracle.grundy(position.with(part)), oracle.reason(part)));
        }
        return new Analysis(
                position,
                Placement.title(position.entry(), position.convention()),
                new Listing<>(terms, BigInteger.valueOf(hasTerms ? parts.size() : 0)),
                byTheorem ? null : oracle.grundy(position),
                byTheorem
                        ? Objects.requireNonNull(oracle.theory(parts.get(0).game()))
                                .outcomeReason()
                        : "",
                outcome,
                Moves.byTarget(oracle).winning(position, MOST_MOVES).map(step -> choice(position, step)),
                position.convention() == Convention.LOOPY && outcome == Outcome.N ? quickest(position) : null);
    }

    /** With cycles, a player who only keeps moving to P-positions may never win. */
    private Analysis.@Nullable Choice quickest(Position position) {
        try {
            return Moves.byTarget(oracle).every(position, true).stream()
                    .min(Comparator.comparing(step -> oracle.remoteness(step.from(position)), Arithmetic::compare))
                    .map(step -> choice(position, step))
                    .orElse(null);
        } catch (Problem problem) {
            if (problem.isError()) {
                throw problem;
            }
            return null;
        }
    }

    public static Analysis.Choice choice(Position position, Step step) {
        return new Analysis.Choice(
                step.part() + 1, position.parts().get(step.part()), step.move(), step.from(position));
    }
}
