package dev.grundy.model.value;

import dev.grundy.engine.ClosedForm;
import dev.grundy.method.Period;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The theorems about one game. Each answer is null where none applies, and {@code --plain} asks for none. */
public interface Theory extends ClosedForm<Value> {
    /** The value of a legal state in normal play, if it is quickly had and fits an int; otherwise -1. */
    default int smallValue(Value state) {
        return -1;
    }

    /** The distinct moves from a state, if they can be counted without listing them all. */
    default @Nullable Listing<Move> moves(Value state, int most) {
        return null;
    }

    /** The distinct moves from a state to options of one value in normal play. */
    default @Nullable Listing<Move> movesTo(Value state, BigInteger value, int most) {
        return null;
    }

    /** Whether a move leaves just these states of this game, which are ascending and without idle zeros. */
    default @Nullable Boolean canLeave(Value state, List<Value> left) {
        return null;
    }

    /** Whether a state on its own is a P-position in normal play, where that is easier than its value. */
    default @Nullable Boolean isPPosition(Value state) {
        return null;
    }

    /** The theorem behind {@link #isPPosition}, as a phrase. */
    default String outcomeReason() {
        return "";
    }

    /** Item v counts the states of value v in normal play, among the admitted ones that a state with ranges stands for. */
    default @Nullable List<BigInteger> histogram(Value states) {
        return null;
    }

    /**
     * The proved period of a game on one heap. A search that ends without one is a limit.
     *
     * @param bound only the heaps below this may be used; null for the usual effort
     */
    default @Nullable Period period(boolean misere, @Nullable Integer bound) {
        return null;
    }

    /** The period, if it can be proved in a moment. */
    default @Nullable Period knownPeriod(boolean misere) {
        return null;
    }

    /** The misère value of a sum of this game's states. */
    default @Nullable BigInteger misereValue(List<Value> states) {
        return null;
    }

    /** Moves from one of a sum of this game's states, among which are all that win in misère play. */
    default @Nullable List<Move> misereCandidates(List<Value> states, int index) {
        return null;
    }

    /** The remoteness of a sum of this game's states in normal play. */
    default @Nullable BigInteger remoteness(List<Value> states) {
        return null;
    }
}
