package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a later release owes to an earlier one's output. Values, verdicts, moves, counterexamples, the places of errors
 * and all JSON keys stay. Keys, kinds and lines may be added, and the way in which an answer was reached may change.
 */
final class Promise {
    /** Keys that must stay, but whose values tell how the answer was reached, give advice, or name the folder. */
    private static final Set<String> FREE = Set.of(
            "method", "reason", "proof", "lemmas", "notes", "message", "help", "bytes", "file", "script", "path");

    private Promise() {}

    /** Holds JSON lines to those of a release. An object of a kind that the release lacked is passed over. */
    static void requireJson(String released, String now) {
        List<Map<?, ?>> before = objects(released);
        List<Map<?, ?>> after = objects(now);
        after.removeIf(
                object -> before.stream().noneMatch(old -> old.get("kind").equals(object.get("kind"))));
        requireKept(before, after, "results");
    }

    /** Holds text to that of a release: its lines must still come, in their order. */
    static void requireText(String released, String now) {
        List<String> rest = lines(now);
        for (String line : lines(released)) {
            int found = rest.indexOf(line);
            assertTrue(found >= 0, () -> "`" + line + "` is no longer printed, or not in its place:\n" + now);
            rest = rest.subList(found + 1, rest.size());
        }
    }

    /** The lines without their padding, their reasons, and the steps of proofs. */
    private static List<String> lines(String text) {
        return text.replaceAll("(?m)^(proved .*\n)( .*\n)+", "$1")
                .replaceAll("(?m)(^| )\\(by .*\\)$", "")
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static void requireKept(Object old, Object now, String where) {
        if (old instanceof Map<?, ?> before && now instanceof Map<?, ?> after) {
            before.forEach((key, value) -> {
                assertTrue(after.containsKey(key), where + " has lost the key " + key);
                // Under `counterexample`, the keys are the script's own names.
                if (FREE.contains(key) && !where.endsWith(".counterexample")) {
                    assertEquals(value.getClass(), after.get(key).getClass(), where + "." + key);
                } else {
                    requireKept(value, after.get(key), where + "." + key);
                }
            });
        } else if (old instanceof List<?> before && now instanceof List<?> after) {
            assertEquals(before.size(), after.size(), "the length of " + where);
            for (int i = 0; i < before.size(); i++) {
                requireKept(before.get(i), after.get(i), where + "[" + i + "]");
            }
        } else {
            assertEquals(old, now, where);
        }
    }

    private static List<Map<?, ?>> objects(String lines) {
        List<Map<?, ?>> objects = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(lines)) {
            while (json.nextToken() != null) {
                objects.add((Map<?, ?>) value(json));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return objects;
    }

    private static Object value(JsonParser json) throws IOException {
        JsonToken token = json.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                json.nextToken();
                object.put(key, value(json));
            }
            return object;
        }
        if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(json));
            }
            return items;
        }
        return token == JsonToken.VALUE_STRING ? json.getText() : token.isNumeric() ? json.getBigIntegerValue() : token;
    }
}
