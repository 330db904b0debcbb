package dev.grundy.lsp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of a message that has been read. Asking for what it is not refuses the message. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Its key, for the refusal. */
    private final String name;

    /** Null if there is no such part. */
    private final @Nullable JsonToken token;

    private final String spelling;
    private final Map<String, Json> fields = new LinkedHashMap<>();
    private final List<Json> items = new ArrayList<>();

    private Json(String name, @Nullable JsonToken token, String spelling) {
        this.name = name;
        this.token = token;
        this.spelling = spelling;
    }

    static Json parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() != null) {
                Json message = read("message", parser);
                if (parser.nextToken() == null) {
                    return message;
                }
            }
        } catch (IOException malformed) {
            // Refused below.
        }
        throw new Refusal(Refusal.NOT_JSON, "the message is not JSON");
    }

    /** Jackson bounds the depth. */
    private static Json read(String name, JsonParser parser) throws IOException {
        Json json = new Json(name, parser.currentToken(), parser.getText());
        if (json.token == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.getText();
                parser.nextToken();
                json.fields.put(key, read(key, parser));
            }
        } else if (json.token == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                json.items.add(read(name, parser));
            }
        }
        return json;
    }

    Json get(String key) {
        Json field = fields.get(key);
        return field != null ? field : new Json(key, null, "");
    }

    boolean isPresent() {
        return token != null;
    }

    boolean isNull() {
        return token == null || token == JsonToken.VALUE_NULL;
    }

    boolean isText() {
        return token == JsonToken.VALUE_STRING;
    }

    /** Any integer of 18 characters fits in a long. */
    boolean isInteger() {
        return token == JsonToken.VALUE_NUMBER_INT && spelling.length() <= 18;
    }

    String text() {
        require(isText(), "a string");
        return spelling;
    }

    long integer() {
        require(isInteger(), "an integer");
        return Long.parseLong(spelling);
    }

    List<Json> items() {
        require(token == JsonToken.START_ARRAY, "an array");
        return items;
    }

    private void require(boolean holds, String kind) {
        if (!holds) {
            throw new Refusal(Refusal.INVALID_PARAMETERS, "`" + name + "` must be " + kind);
        }
    }
}
