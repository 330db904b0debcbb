package dev.grundy.run.eval;

import dev.grundy.model.value.Kind;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Value;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.List;

/** A compiled pattern. */
@FunctionalInterface
interface Binder {
    void bind(Value[] frame, Value value);

    static Binder unpacking(List<Binder> items, Span span) {
        return (frame, value) -> {
            if (!(value instanceof Stored stored) || value instanceof SetValue || stored.size() != items.size()) {
                throw Problem.error("`" + span.quote() + "` needs a tuple of " + English.count(items.size(), "item")
                                + ", but is given " + Kind.describe(value))
                        .at(span)
                        .help("give the pattern one name for each item, or use a single name for the whole");
            }
            for (int i = 0; i < items.size(); i++) {
                items.get(i).bind(frame, stored.get(i));
            }
        };
    }
}
