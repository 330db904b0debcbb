package dev.grundy.session;

import dev.grundy.playground.SlashPaths;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Files in memory. Every folder exists. */
public final class MemoryFiles extends SlashPaths {
    private final Map<String, byte[]> files = new TreeMap<>();

    public MemoryFiles put(String path, byte[] bytes) {
        files.put(canonical(path), bytes);
        return this;
    }

    public MemoryFiles put(String path, String text) {
        return put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Null if there is no such file. */
    public byte @Nullable [] get(String path) {
        return files.get(canonical(path));
    }

    @Override
    public List<String> list(String folder) {
        String start = canonical(folder).replaceFirst("[^/]$", "$0/");
        return files.keySet().stream()
                .filter(path -> path.startsWith(start))
                .map(path -> path.substring(start.length()).replaceFirst("/.*", "/"))
                .distinct()
                .toList();
    }

    @Override
    public @Nullable InputStream open(String path) {
        byte[] bytes = get(path);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    @Override
    protected void write(String path, byte[] bytes) {
        put(path, bytes);
    }
}
