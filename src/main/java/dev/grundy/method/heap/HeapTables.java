package dev.grundy.method.heap;

import dev.grundy.engine.Budget;
import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.HeapGame;
import dev.grundy.model.game.OctalGame;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.value.Ruleset;
import org.jspecify.annotations.Nullable;

/** Tabulates the games that are written as {@code take S} or {@code octal CODE}. */
public final class HeapTables implements Method {
    private final Budget budget;

    public HeapTables(Context context) {
        this.budget = context.budget();
    }

    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        // Where heaps only divide, a search reaches few of those that a table would hold.
        if (!(game instanceof HeapGame heaps)
                || (game instanceof OctalGame octal && octal.code().onlyDivides())) {
            return null;
        }
        TakeSet set = heaps.takeSet();
        if (set != null) {
            return new TakeTable(heaps, set, budget);
        }
        return game instanceof OctalGame octal ? new OctalTable(octal, budget) : null;
    }
}
