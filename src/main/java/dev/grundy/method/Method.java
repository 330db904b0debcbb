package dev.grundy.method;

import dev.grundy.model.value.Ruleset;
import org.jspecify.annotations.Nullable;

/** A way of answering questions that is quicker than the plain search, for the games that it knows. */
public interface Method {
    /** What it offers for a game; null if nothing. It should put off all work until a question needs it. */
    @Nullable
    Shortcut shortcutFor(Ruleset game);
}
