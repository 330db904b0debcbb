package dev.grundy.render.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import dev.grundy.engine.Budget;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A thin layer over Jackson's generator, for writing nested objects from lambdas. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator generator;

    private interface Output {
        void write() throws IOException;
    }

    private JsonWriter(JsonGenerator generator) {
        this.generator = generator;
    }

    /** One object, on one line, in ASCII. */
    public static String object(Consumer<JsonWriter> fields) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(text)) {
            generator.setHighestNonEscapedChar(0x7E);
            new JsonWriter(generator).nested(fields);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    public JsonWriter key(String name) {
        run(() -> generator.writeFieldName(name));
        return this;
    }

    public void nested(Consumer<JsonWriter> fields) {
        run(generator::writeStartObject);
        fields.accept(this);
        run(generator::writeEndObject);
    }

    public <T> void array(Iterable<T> items, Consumer<T> item) {
        run(generator::writeStartArray);
        items.forEach(item);
        run(generator::writeEndArray);
    }

    public <T> void objects(Iterable<T> items, Consumer<T> fields) {
        array(items, item -> nested(json -> fields.accept(item)));
    }

    public void text(String text) {
        run(() -> generator.writeString(text));
    }

    public void number(long number) {
        run(() -> generator.writeNumber(number));
    }

    public void truth(boolean truth) {
        run(() -> generator.writeBoolean(truth));
    }

    public void nothing() {
        run(generator::writeNull);
    }

    void number(BigInteger number) {
        run(() -> generator.writeNumber(number));
    }

    /** Integers, booleans, strings and stored collections as themselves; anything else by its spelling. */
    void value(@Nullable Value value) {
        int room = StreamWriteConstraints.DEFAULT_MAX_DEPTH
                - generator.getOutputContext().getNestingDepth();
        if (value != null && isDeeper(value, room)) {
            // Most readers of JSON would fail on it, and lose the lines after it.
            text(Spelling.brief(value, Integer.MAX_VALUE));
        } else {
            shallow(value);
        }
    }

    private static boolean isDeeper(Value value, int depth) {
        if (!(value instanceof Stored items)) {
            return false;
        }
        Budget.current().tick(items.size());
        return depth == 0 || items.list().stream().anyMatch(item -> isDeeper(item, depth - 1));
    }

    private void shallow(@Nullable Value value) {
        if (value == null) {
            nothing();
        } else if (value instanceof Whole whole) {
            number(whole.big());
        } else if (value instanceof Bool) {
            truth(value == Bool.TRUE);
        } else if (value instanceof Stored items) {
            array(items, this::shallow);
        } else {
            text(value instanceof Str string ? string.text() : Spelling.brief(value, Integer.MAX_VALUE));
        }
    }

    private static void run(Output output) {
        try {
            output.write();
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
