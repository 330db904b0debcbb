package dev.grundy.method.proof;

import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import dev.grundy.method.proof.logic.Formula;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A finding, in the words of a report. */
record Described(FormulaFinder finder, Finding finding, Prover.@Nullable Result besides) implements Prover.Result {
    Described(FormulaFinder finder, Finding finding) {
        this(finder, finding, null);
    }

    Described beside(Described other) {
        return other.standing() == Prover.Standing.NONE ? this : new Described(finder, finding, other);
    }

    @Override
    public String game() {
        return finder.game().name();
    }

    @Override
    public Prover.Standing standing() {
        return finding instanceof Finding.Proved
                ? Prover.Standing.PROVED
                : finding instanceof Finding.Conjectured ? Prover.Standing.CONJECTURED : Prover.Standing.NONE;
    }

    @Override
    public String formula() {
        return found().map(finder::spell).orElse("");
    }

    /** The formula, proved or not. */
    Optional<Formula> found() {
        return Optional.ofNullable(
                finding instanceof Finding.Proved proved
                        ? proved.formula()
                        : finding instanceof Finding.Conjectured guess ? guess.formula() : null);
    }

    @Override
    public String reason() {
        if (finding instanceof Finding.Conjectured) {
            return "it fits " + finder.evidence() + ", but has no proof, since " + finding.why();
        }
        return finding instanceof Finding.Proved proved ? proved.method() : finding.why();
    }

    @Override
    public @Nullable Argument proof() {
        return finding instanceof Finding.Proved proved ? proved.proof().get() : null;
    }
}
