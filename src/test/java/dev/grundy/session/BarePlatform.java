package dev.grundy.session;

import java.util.function.Supplier;

/** The least that a platform can be: it uses nothing from {@code jvm}. */
public final class BarePlatform implements Platform {
    private final MemoryFiles files = new MemoryFiles();

    @Override
    public MemoryFiles files() {
        return files;
    }

    @Override
    public Runner runner() {
        return Supplier::get;
    }
}
