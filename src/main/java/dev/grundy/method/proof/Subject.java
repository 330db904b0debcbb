package dev.grundy.method.proof;

import dev.grundy.method.Period;
import dev.grundy.model.rules.IntegerRules;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game under one convention, as the prover sees it. */
public interface Subject {
    /** How it is written before {@code at}. */
    String name();

    List<String> coordinateNames();

    boolean isMisere();

    /** Its rules, if they can be lowered. */
    @Nullable
    IntegerRules rules();

    /**
     * The value of a small state by the plain solver; -1 if it is not a state of the game.
     *
     * @throws NoProof if the game has no value there
     */
    long plainValue(List<BigInteger> state);

    /** The period that a theorem proves, if there is one. */
    @Nullable
    Period period();

    /** The value of a heap, from the table that proved the period. */
    long tabulatedValue(int heap);
}
