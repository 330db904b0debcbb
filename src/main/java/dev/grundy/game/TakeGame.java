package dev.grundy.game;

import dev.grundy.value.Move;
import dev.grundy.value.SetValue;
import dev.grundy.value.Spelling;
import dev.grundy.value.Value;
import dev.grundy.value.Whole;
import java.util.function.Consumer;

/** A subtraction game: {@code take S}. */
public final class TakeGame extends HeapGame {
    private final Value amounts;

    public TakeGame(Value written) {
        this.amounts = Amounts.ofForm(written);
    }

    @Override
    protected String form() {
        String text = Spelling.brief(amounts);
        return "take " + (amounts instanceof SetValue ? text : "(" + text + ")");
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        Amounts.forEach(amounts, (Whole) state, amount -> sink.accept(taking(amount, (Whole) state)));
    }
}
