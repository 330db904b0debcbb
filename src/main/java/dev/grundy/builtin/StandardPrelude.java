package dev.grundy.builtin;

import dev.grundy.resolve.Prelude;
import dev.grundy.resolve.Signature;
import dev.grundy.source.Source;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The built-ins and the library, as the resolver sees them. */
public final class StandardPrelude implements Prelude {
    @Override
    public Set<String> names() {
        return Builtins.names();
    }

    @Override
    public @Nullable Signature signature(String name) {
        Builtin builtin = Builtins.named(name);
        return builtin == null ? null : builtin.signature();
    }

    @Override
    public @Nullable Source library(String name) {
        return null;
    }
}
