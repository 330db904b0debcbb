package dev.grundy.method.proof;

import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import org.jspecify.annotations.Nullable;

/** A finding, in the words of a report. */
record Described(FormulaFinder finder, Finding finding) implements Prover.Result {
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
        return finding instanceof Finding.Proved proved
                ? finder.spell(proved.formula())
                : finding instanceof Finding.Conjectured guess ? finder.spell(guess.formula()) : "";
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
