package dev.grundy.run.eval;

import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The value of a top-level name. A game's is computed when it is first needed, as a body above may name it. */
final class Global {
    private final String name;
    private @Nullable Value value;
    private @Nullable Supplier<Value> definition;

    Global(String name) {
        this.name = name;
    }

    void set(Value known) {
        value = known;
    }

    void define(Supplier<Value> how) {
        definition = how;
    }

    Value get() {
        if (value == null) {
            Supplier<Value> how = definition;
            if (how == null) {
                throw Problem.error("`" + name + "` is needed to make `" + name + "` itself")
                        .help("a game that moves into itself is written with rules: `game " + name + "(n) { ... }`");
            }
            definition = null;
            try {
                value = how.get();
            } finally {
                definition = value == null ? how : null;
            }
        }
        return value;
    }
}
