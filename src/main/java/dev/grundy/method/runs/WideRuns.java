package dev.grundy.method.runs;

import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.TakeGame;
import dev.grundy.model.value.Ruleset;
import org.jspecify.annotations.Nullable;

/** Solves a game on one heap that takes from a few runs of amounts, where the heap and the amounts are large. */
public final class WideRuns implements Method {
    private final Context context;

    public WideRuns(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        return game instanceof TakeGame || (game instanceof RuleGame && game.isOnHeaps())
                ? new RunsShortcut(game, context)
                : null;
    }
}
