package dev.grundy.method;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a method found, and why it holds.
 *
 * @param reasons writes the phrases for a report, which few answers reach; none if it is the mex over the options
 */
public record Answer<T>(T value, Supplier<List<String>> reasons) {
    public static <T> Answer<T> byMex(T value) {
        return new Answer<>(value, List::of);
    }

    public static <T> Answer<T> because(T value, Supplier<String> reason) {
        return new Answer<>(value, () -> List.of(reason.get()));
    }

    /** The same answer, with a step that comes before its reasons. */
    public Answer<T> after(Supplier<String> step) {
        return new Answer<>(
                value,
                () -> Stream.concat(Stream.of(step.get()), reasons.get().stream())
                        .toList());
    }

    public <U> Answer<U> map(Function<T, U> function) {
        return new Answer<>(function.apply(value), reasons);
    }

    /** The reasons as one text. */
    public String reason() {
        return String.join("; ", reasons.get());
    }
}
