package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.value.Ruleset;
import org.jspecify.annotations.Nullable;

/** Runs a rule game's lowered rules. The evaluator starts, since a small question is over before any code is ready. */
public final class CompiledRules implements Method {
    private final Context context;
    private final BackEnd backEnd;

    public CompiledRules(Context context, BackEnd backEnd) {
        this.context = context;
        this.backEnd = backEnd;
    }

    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        return game instanceof RuleGame rules ? new CompiledShortcut(rules, context, backEnd) : null;
    }
}
