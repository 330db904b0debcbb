package dev.grundy.method.heap;

import dev.grundy.method.Period;
import dev.grundy.method.proof.FormulaTheory;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subtraction game whose amounts are an arithmetic progression: a table for small heaps, and a formula beyond. */
public final class ProgressionTheory extends HeapTheory {
    private final FormulaTheory formulas;

    public ProgressionTheory(Ruleset game, TakeSet set, FormulaTheory.Naming naming, Questions questions) {
        super(game, HeapSequence.of(set, false, questions.budget()), HeapSequence.of(set, true, questions.budget()));
        formulas = new FormulaTheory(game, naming, questions, () -> false);
    }

    @Override
    public int smallValue(Value state) {
        return formulas.value(state) != null ? -1 : super.smallValue(state);
    }

    @Override
    public @Nullable BigInteger value(Value state) {
        BigInteger value = formulas.value(state);
        return value != null ? value : super.value(state);
    }

    @Override
    public String reason(Value state) {
        return formulas.reason(state);
    }

    @Override
    public @Nullable BigInteger misereValue(List<Value> states) {
        BigInteger value = formulas.misereValue(states);
        return value != null ? value : super.misereValue(states);
    }

    @Override
    public @Nullable List<Move> misereCandidates(List<Value> states, int index) {
        return formulas.misereCandidates(states, index);
    }

    @Override
    public @Nullable Listing<Move> movesTo(Value state, BigInteger value, int most) {
        return formulas.movesTo(state, value, most);
    }

    @Override
    public @Nullable Boolean canLeave(Value state, List<Value> left) {
        return formulas.canLeave(state, left);
    }

    @Override
    public @Nullable Period period(boolean misere, @Nullable Integer bound) {
        return formulas.period(misere, bound);
    }
}
