package tools.aqua.turnkey.support;

import dev.grundy.jvm.z3.NativeLibraries;
import java.io.InputStream;
import java.util.function.Function;

/** Z3's binding calls this class by name to load its native code, and has no other hook. */
public final class TurnKey {
    private TurnKey() {}

    public static void load(String prefix, Function<String, InputStream> unusedResources) {
        NativeLibraries.load(prefix);
    }
}
