package dev.grundy.lsp;

import org.jspecify.annotations.Nullable;

/**
 * A text that the editor has open.
 *
 * @param path null if it is in no file
 * @param file the canonical form of the path
 * @param version null if the editor gave none
 */
record Document(
        String uri,
        @Nullable String path,
        @Nullable String file,
        @Nullable Long version,
        String text) {
    Lines lines() {
        return new Lines(text, 0);
    }

    Document with(@Nullable Long newVersion, String newText) {
        return new Document(uri, path, file, newVersion, newText);
    }
}
