package dev.grundy.lsp;

import dev.grundy.editor.Draft;
import dev.grundy.editor.Place;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The open texts, and which files each has read. */
final class Documents {
    private final FileAccess files;
    private final Map<String, Document> byUri = new LinkedHashMap<>();

    /** For each URI, the canonical paths that its latest check asked for, whether or not they were there. */
    private final Map<String, Set<String>> read = new HashMap<>();

    Documents(FileAccess files) {
        this.files = files;
    }

    Document open(Json item) {
        String uri = item.get("uri").text();
        String path = Uris.pathOf(uri);
        String file = canonical(path);
        return put(new Document(
                uri,
                file == null ? null : path,
                file,
                version(item),
                item.get("text").text()));
    }

    Document change(Json identifier, List<Json> changes) {
        Document document = named(identifier);
        String text = document.text();
        for (Json change : changes) {
            Json range = change.get("range");
            Lines lines = new Lines(text, 0);
            int start = range.isNull() ? 0 : lines.offset(range.get("start"));
            int end = range.isNull() ? text.length() : Math.max(start, lines.offset(range.get("end")));
            text = text.substring(0, start) + change.get("text").text() + text.substring(end);
        }
        return put(document.with(version(identifier), text));
    }

    Document close(Json identifier) {
        Document document = named(identifier);
        byUri.remove(document.uri());
        read.remove(document.uri());
        return document;
    }

    Document named(Json identifier) {
        String uri = identifier.get("uri").text();
        Document document = byUri.get(uri);
        if (document == null) {
            throw new Refusal(Refusal.INVALID_PARAMETERS, "`" + uri + "` is not open");
        }
        return document;
    }

    /** The texts that have read any file. */
    List<Document> readers() {
        return byUri.values().stream().filter(other -> !readBy(other).isEmpty()).toList();
    }

    List<Document> readersOf(Document document) {
        return readers().stream()
                .filter(other ->
                        !other.uri().equals(document.uri()) && readBy(other).contains(document.file()))
                .toList();
    }

    /** Made anew each time, since a file that it reads may have changed. */
    Draft draft(Document document) {
        return draft(document, new HashSet<>());
    }

    List<Draft.Mistake> check(Document document) {
        Set<String> asked = new HashSet<>();
        read.put(document.uri(), asked);
        return draft(document, asked).mistakes();
    }

    /** Writes the fields of the location of a place, which is in the document or in a file that it reads. */
    void locate(JsonWriter json, Place place, Document from) {
        String file = canonical(place.source().path());
        Document open = file == null || file.equals(from.file()) ? from : inFile(file);
        String text = place.source().typed();
        if (open != null) {
            json.key("uri").text(open.uri());
        } else if (file != null) {
            json.key("uri").text(Uris.of(file));
        }
        new Lines(text, open == null && text.startsWith("\uFEFF") ? 1 : 0).range(json, place.start(), place.end());
    }

    private Draft draft(Document document, Set<String> asked) {
        Overlay overlay = new Overlay(files.store(), file -> {
            asked.add(file);
            return inFile(file);
        });
        return Draft.script(
                document.text(),
                document.path(),
                new FileAccess(overlay, files.allowsFiles(), InputStream.nullInputStream()));
    }

    private Document put(Document document) {
        byUri.put(document.uri(), document);
        return document;
    }

    private Set<String> readBy(Document document) {
        return read.getOrDefault(document.uri(), Set.of());
    }

    private @Nullable Document inFile(String file) {
        return byUri.values().stream()
                .filter(document -> file.equals(document.file()))
                .findFirst()
                .orElse(null);
    }

    private @Nullable String canonical(@Nullable String path) {
        try {
            return path == null ? null : files.store().canonical(path);
        } catch (Problem impossibleName) {
            return null;
        }
    }

    private static @Nullable Long version(Json identifier) {
        Json version = identifier.get("version");
        return version.isNull() ? null : Long.valueOf(version.integer());
    }
}
