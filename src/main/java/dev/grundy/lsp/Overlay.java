package dev.grundy.lsp;

import dev.grundy.source.FileStore;
import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files as the editor shows them: an open text, saved or not, hides the one in the store. */
final class Overlay implements FileStore {
    private final FileStore store;
    private final Function<String, @Nullable Document> opened;

    /** The function is asked about the canonical path of each file that is read. */
    Overlay(FileStore store, Function<String, @Nullable Document> opened) {
        this.store = store;
        this.opened = opened;
    }

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        Document document = opened.apply(store.canonical(path));
        return document == null
                ? store.open(path)
                : new ByteArrayInputStream(document.text().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public OutputFile output(String path) {
        throw Problem.error("the language server writes no file");
    }

    @Override
    public String beside(@Nullable String script, String name) {
        return store.beside(script, name);
    }

    @Override
    public String lastName(String path) {
        return store.lastName(path);
    }

    @Override
    public String canonical(String path) {
        return store.canonical(path);
    }

    @Override
    public String folderOf(@Nullable String script) {
        return store.folderOf(script);
    }

    @Override
    public String rename(String name, String from, String to) {
        return store.rename(name, from, to);
    }

    @Override
    public List<String> list(String folder) {
        return store.list(folder);
    }
}
