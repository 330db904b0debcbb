package dev.grundy.playground.play;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A turn, or a part of one, as the page would read it. */
record Shown(String text, Map<String, Shown> fields, List<Shown> items) {
    private static final Shown ABSENT = new Shown("", Map.of(), List.of());

    static Shown of(String json) {
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.nextToken();
            return read(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Shown read(JsonParser parser) throws IOException {
        Shown shown = new Shown(parser.getText(), new HashMap<>(), new ArrayList<>());
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                shown.fields.put(key, read(parser));
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                shown.items.add(read(parser));
            }
        }
        return shown;
    }

    Shown get(String key) {
        return fields.getOrDefault(key, ABSENT);
    }

    String text(String key) {
        return get(key).text;
    }

    List<Shown> moves() {
        return get("choice").get("moves").items;
    }

    List<String> remarks() {
        return get("remarks").items.stream().map(remark -> remark.text("text")).toList();
    }

    /** The names of some spots on its panels. */
    Set<String> names(Shown ids) {
        Set<String> names = new TreeSet<>();
        for (Shown panel : get("panels").items) {
            panel.get("spots").items.stream()
                    .filter(spot -> ids.items.contains(spot.get("id")))
                    .forEach(spot -> names.add(spot.text("name")));
        }
        return names;
    }
}
