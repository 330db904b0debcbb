package dev.grundy.run.builtin;

import dev.grundy.engine.Budget;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.run.lower.Gist;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of one call of a built-in. */
public final class Arguments {
    /** The {@code e for ...} of {@code count(e for ...)}, whose items are computed as they are needed. */
    @FunctionalInterface
    public interface Lazy {
        Iterator<Value> items(Gist gist);
    }

    /** A call as it stands in a script. */
    public record Site(String name, Span span, Environment environment, String role) {
        public Site(String name, Span span, Environment environment) {
            this(name, span, environment, "an argument of `" + name + "`");
        }
    }

    private final Site site;
    private final Value[] values;
    private final @Nullable Lazy lazy;

    public Arguments(Site site, Value[] values) {
        this.site = site;
        this.values = values;
        this.lazy = null;
    }

    public Arguments(Site site, Lazy lazy) {
        this.site = site;
        this.values = new Value[1];
        this.lazy = lazy;
    }

    int size() {
        return values.length;
    }

    Value get(int index) {
        if (lazy != null && values[0] == null) {
            values[0] = ListValue.of(collect(items(0)));
        }
        return values[index];
    }

    /** The argument as a range, for a function that need not walk one. */
    @Nullable
    Range range() {
        return size() == 1 && values[0] instanceof Range range && !range.isEmpty() ? range : null;
    }

    /** The items of a finite collection. */
    Iterable<Value> items(int index) {
        if (lazy != null) {
            return () -> lazy.items(Gist.ITEMS);
        }
        Iterator<Value> items = Expect.items(values[index], role()).iterator();
        return () -> new Iterator<>() {
            @Override
            public boolean hasNext() {
                budget().tick();
                return items.hasNext();
            }

            @Override
            public Value next() {
                return items.next();
            }
        };
    }

    /** The items of the only argument, or any others that have the same gist. */
    Iterable<Value> items(Gist gist) {
        return lazy != null ? () -> lazy.items(gist) : items(0);
    }

    /** The same, or the separate arguments. */
    Iterable<Value> spread(Gist gist) {
        return size() > 1 || values[0] instanceof Num ? Arrays.asList(values) : items(gist);
    }

    List<Value> list(int index) {
        return Expect.items(get(index), role()).list();
    }

    boolean isLazy() {
        return lazy != null;
    }

    Num number(int index) {
        return Expect.number(get(index), role());
    }

    BigInteger whole(int index) {
        return Expect.whole(get(index), role()).big();
    }

    BigInteger natural(int index) {
        return Expect.natural(get(index), role()).big();
    }

    String text(int index) {
        return Expect.text(get(index), role());
    }

    Position position() {
        return Expect.position(get(0), role());
    }

    /** How an error names an argument. */
    String role() {
        return site.role;
    }

    String name() {
        return site.name;
    }

    Source script() {
        return site.span.source();
    }

    Environment environment() {
        return site.environment;
    }

    Questions questions() {
        return site.environment.questions();
    }

    Budget budget() {
        return questions().budget();
    }

    private static List<Value> collect(Iterable<Value> items) {
        List<Value> list = new ArrayList<>();
        for (Value item : items) {
            list.add(item);
            Limits.requireItems(list.size());
        }
        return list;
    }
}
