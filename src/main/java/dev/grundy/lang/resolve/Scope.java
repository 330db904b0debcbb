package dev.grundy.lang.resolve;

import dev.grundy.source.FileAccess;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The top-level names at some point of a script. */
public final class Scope {
    final Map<String, Symbol> symbols = new LinkedHashMap<>();
    final Set<String> vertices = new HashSet<>();
    /** The library names that have been read so far. */
    final Map<String, Symbol> library = new HashMap<>();

    /** The meaning of each declared name. */
    public Collection<Symbol> symbols() {
        return Collections.unmodifiableCollection(symbols.values());
    }

    /** These names without the ones that a file declared, so that it can be read afresh. */
    public Scope without(String path, FileAccess files) {
        Scope rest = copy();
        rest.symbols
                .values()
                .removeIf(symbol -> files.isFrom(symbol.declaration().span().source(), path));
        return rest;
    }

    Scope copy() {
        Scope copy = new Scope();
        copy.symbols.putAll(symbols);
        copy.vertices.addAll(vertices);
        copy.library.putAll(library);
        return copy;
    }
}
