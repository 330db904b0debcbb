package dev.grundy.run.command;

import dev.grundy.model.game.Placement;
import dev.grundy.model.game.Step;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.question.Moves;
import dev.grundy.question.Questions;
import dev.grundy.report.Analysis;
import dev.grundy.source.Problem;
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

    private final Questions questions;

    public SumCommand(Questions questions) {
        this.questions = questions;
    }

    public Analysis analyse(Position position) {
        Outcome outcome = questions.outcome(position);
        List<Part> parts = position.parts();
        boolean byTheorem = questions.outcomeByTheorem(position) != null;
        List<Analysis.Summand> terms = new ArrayList<>();
        boolean hasTerms = !byTheorem && position.convention() != Convention.MISERE;
        for (Part part : hasTerms ? parts.subList(0, Math.min(parts.size(), MOST_PARTS)) : List.<Part>of()) {
            terms.add(new Analysis.Summand(
                    terms.size() + 1, part, questions.grundy(position.with(part)), questions.reason(part)));
        }
        return new Analysis(
                position,
                Placement.title(position.entry(), position.convention()),
                new Listing<>(terms, BigInteger.valueOf(hasTerms ? parts.size() : 0)),
                byTheorem ? null : questions.grundy(position),
                byTheorem
                        ? Objects.requireNonNull(questions.theory(parts.get(0).game()))
                                .outcomeReason()
                        : "",
                outcome,
                Moves.byTarget(questions).winning(position, MOST_MOVES).map(step -> choice(position, step)),
                position.convention() == Convention.LOOPY && outcome == Outcome.N ? quickest(position) : null);
    }

    /** With cycles, a player who only keeps moving to P-positions may never win. */
    private Analysis.@Nullable Choice quickest(Position position) {
        try {
            return Moves.byTarget(questions).every(position, true).stream()
                    .min(Comparator.comparing(step -> questions.remoteness(step.from(position)), Arithmetic::compare))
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
