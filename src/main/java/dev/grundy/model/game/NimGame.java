package dev.grundy.model.game;

import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.function.Consumer;

/** Nim: a move takes any number of chips from one heap. */
public final class NimGame extends HeapGame {
    public static final NimGame NIM = new NimGame();

    private NimGame() {
        offerName("Nim");
    }

    @Override
    protected String form() {
        return "take <1..>";
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        Whole heap = (Whole) state;
        Amounts.forEach(Range.of(Int.ONE, heap), heap, amount -> sink.accept(taking(amount, heap)));
    }

    @Override
    public IntegerRules integerRules() {
        return TakeRules.ofNim();
    }
}
