package dev.grundy.browser;

import dev.grundy.playground.SlashPaths;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** The files that the host keeps. */
final class HostFiles extends SlashPaths {
    private final Host host;

    HostFiles(Host host) {
        this.host = host;
    }

    @Override
    public List<String> list(String folder) {
        return List.of(host.list(canonical(folder)));
    }

    @Override
    public @Nullable InputStream open(String path) {
        Int8Array bytes = host.read(canonical(path));
        return bytes == null ? null : new ByteArrayInputStream(bytes.copyToJavaArray());
    }

    @Override
    protected void write(String path, byte[] bytes) {
        host.write(canonical(path), Int8Array.copyFromJavaArray(bytes));
    }
}
