package dev.grundy.method.board;

import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.value.Ruleset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Solves rule games whose states hold sets, strings or lists of cells, by grounding their rules. */
public final class Boards implements Method {
    private final Context context;

    /** While a game is grounded, or tried on the evaluator, no other is: so the stack stays short. */
    private boolean isBusy;

    public Boards(Context context) {
        this.context = context;
    }

    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        return game instanceof RuleGame rules ? new BoardShortcut(rules, this, context) : null;
    }

    /** The result of some work; null if other such work is under way. */
    <T> @Nullable T alone(Supplier<@Nullable T> work) {
        if (isBusy) {
            return null;
        }
        isBusy = true;
        try {
            return work.get();
        } finally {
            isBusy = false;
        }
    }
}
