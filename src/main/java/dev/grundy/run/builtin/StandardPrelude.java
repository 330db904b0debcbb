package dev.grundy.run.builtin;

import dev.grundy.lang.resolve.Prelude;
import dev.grundy.lang.resolve.Signature;
import dev.grundy.run.library.Library;
import dev.grundy.source.Source;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The built-ins and the library, as the resolver sees them. */
public final class StandardPrelude implements Prelude {
    @Override
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>(Builtins.names());
        Library.items().forEach(item -> names.add(item.name()));
        return names;
    }

    @Override
    public boolean isBuiltin(String name) {
        return Builtins.named(name) != null;
    }

    @Override
    public @Nullable Signature signature(String name) {
        Builtin builtin = Builtins.named(name);
        return builtin == null ? null : builtin.signature();
    }

    @Override
    public @Nullable Source library(String name) {
        Library.Item item = Library.named(name);
        return item == null ? null : Source.ofLibrary(item.source());
    }
}
