package dev.grundy.report;

import dev.grundy.method.Argument;
import dev.grundy.method.Sentence;
import java.util.List;

/**
 * The result of {@code prove}.
 *
 * @param statement the claim with its clauses, as a theorem is stated
 * @param reason the method of a proof, or why there is none; for a refutation, any proved formula that it rests on
 * @param checked what the engine found in the cases that it tried
 * @param lemmas the formulas that a proof rests on
 * @param deductions how the claim follows from them, for each choice of the items of its small collections
 */
public record Proof(
        Sentence statement,
        Ruling ruling,
        String reason,
        Verdict checked,
        List<ClosedFormReport> lemmas,
        List<Argument> deductions)
        implements Report, Judgement {
    public enum Ruling {
        PROVED,
        REFUTED,
        UNDECIDED
    }

    /** The steps from the lemmas to the claim. */
    public List<Argument.Step> conclusion() {
        return deductions.stream()
                .flatMap(deduction -> deduction.steps().stream())
                .distinct()
                .toList();
    }

    @Override
    public boolean passed() {
        return ruling == Ruling.PROVED;
    }

    @Override
    public void accept(Visitor visitor) {
        visitor.visit(this);
    }
}
