package dev.grundy.run.builtin;

import dev.grundy.lang.resolve.Signature;
import dev.grundy.model.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A built-in function or constant.
 *
 * @param usage {@code put(xs, i, v)}; a parameter may be optional, {@code k?}, or repeated, {@code ...}
 * @param example a script of one line that gives {@code true}
 */
public record Builtin(String usage, String description, String example, Body body) {
    /** What it computes. */
    @FunctionalInterface
    public interface Body {
        Value apply(Arguments arguments);
    }

    public String name() {
        int bracket = usage.indexOf('(');
        return bracket < 0 ? usage : usage.substring(0, bracket);
    }

    /** How it is called; null for a constant. */
    public @Nullable Signature signature() {
        if (!usage.endsWith(")")) {
            return null;
        }
        int parameters = usage.split(",", -1).length;
        if (usage.endsWith("...)")) {
            return new Signature(usage, 1, Integer.MAX_VALUE);
        }
        return new Signature(usage, usage.endsWith("?)") ? parameters - 1 : parameters, parameters);
    }
}
