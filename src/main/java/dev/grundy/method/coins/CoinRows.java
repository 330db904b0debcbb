package dev.grundy.method.coins;

import dev.grundy.engine.Component;
import dev.grundy.engine.Game;
import dev.grundy.engine.Options;
import dev.grundy.method.Answer;
import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.CoinsGame;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In normal play a row of coins is the sum of its heads, since two equal heaps cancel. */
public final class CoinRows implements Method {
    private final Context context;

    public CoinRows(Context context) {
        this.context = context;
    }

    @Override
    public Shortcut.@Nullable Values shortcutFor(Ruleset game) {
        if (!(game instanceof CoinsGame coins)) {
            return null;
        }
        Game<Value> heads = coins.heapGame().isDescending() ? coins.heapGame() : new CheckedHeads(coins);
        return row -> sum(CoinsGame.headsOf(row), heads);
    }

    private Answer<BigInteger> sum(List<Int> places, Game<Value> heads) {
        List<Whole> values = places.stream()
                .map(place -> Whole.of(context.grundy(heads, place)))
                .toList();
        return Answer.because(
                values.stream().reduce(Int.ZERO, Arithmetic::xor).big(),
                () -> "a row is the sum of its heads; those at " + Spelling.brief(ListValue.of(places), 100)
                        + " have the values " + Spelling.brief(ListValue.of(values), 100));
    }

    /** The game of one head, with its moves checked to leave smaller heaps. */
    private record CheckedHeads(CoinsGame coins) implements Game<Value> {
        @Override
        public void options(Value heap, Options<Value> options) {
            coins.heapGame()
                    .moves(
                            heap,
                            move -> options.toSum(coins.left((Int) heap, move).stream()
                                    .map(smaller -> new Component<Value>(this, smaller))
                                    .toList()));
        }
    }
}
