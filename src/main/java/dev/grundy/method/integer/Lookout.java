package dev.grundy.method.integer;

import dev.grundy.engine.Budget;
import dev.grundy.engine.EndlessPlay;
import dev.grundy.engine.Scout;
import dev.grundy.model.game.EndlessPlayErrors;
import dev.grundy.model.game.States;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import java.util.Arrays;
import java.util.List;

/** Sends a {@link Scout} ahead of a packed search, which would otherwise fill the memory with states that grow. */
final class Lookout {
    /** Later than for the plain search, since the scout runs on the evaluator. */
    private static final int SCOUTED_FROM = 1 << 16;

    private final Scout<Value> scout;
    private final boolean onLists;

    Lookout(Ruleset game, boolean onLists, Budget budget) {
        this.scout = new Scout<>(game, SCOUTED_FROM, budget);
        this.onLists = onLists;
    }

    boolean isDue(int held) {
        return scout.isDue(held);
    }

    /** As {@link Scout#look}, from the first numbers of an array. */
    void look(long[] state, int length) {
        List<Int> numbers = Arrays.stream(state, 0, length).mapToObj(Int::of).toList();
        try {
            scout.look(onLists ? ListValue.of(numbers) : States.of(numbers), List.of());
        } catch (EndlessPlay endless) {
            throw EndlessPlayErrors.explain(endless);
        }
    }
}
