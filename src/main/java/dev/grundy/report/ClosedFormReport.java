package dev.grundy.report;

import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import dev.grundy.method.Sentence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code formula}.
 *
 * @param formula a claim in the language's spelling; empty if none was found
 * @param reason the method of the proof, or why there is none
 * @param proof null unless the formula is proved
 * @param besides a second formula for the same game, without its proof
 */
public record ClosedFormReport(
        String game,
        Prover.Standing standing,
        String formula,
        String reason,
        @Nullable Argument proof,
        @Nullable ClosedFormReport besides)
        implements Report {

    /** The steps of the proof, or else why there is none. */
    public List<Argument.Step> explanation() {
        String instead = standing == Prover.Standing.PROVED ? "by " + reason + "; `prove` gives the proof" : reason;
        return proof == null ? List.of(new Argument.Step(Sentence.words(instead))) : proof.steps();
    }

    @Override
    public void accept(Visitor visitor) {
        visitor.visit(this);
    }

    public static ClosedFormReport of(Prover.Result result) {
        Prover.Result other = result.besides();
        ClosedFormReport besides = other == null
                ? null
                : new ClosedFormReport(other.game(), other.standing(), other.formula(), other.reason(), null, null);
        return new ClosedFormReport(
                result.game(), result.standing(), result.formula(), result.reason(), result.proof(), besides);
    }
}
