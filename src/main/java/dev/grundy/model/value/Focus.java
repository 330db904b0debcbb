package dev.grundy.model.value;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which numbers of a range a game's rules try. With a few, they name some of the moves of a state that has too many
 * to list.
 *
 * @param numbers null for all
 */
public record Focus(@Nullable SetValue numbers) {
    public static final Focus ALL = new Focus(null);

    public static Focus on(List<BigInteger> numbers) {
        return new Focus(SetValue.of(numbers.stream().<Value>map(Whole::of).toList()));
    }

    public Items narrow(Range range) {
        return numbers == null ? range : among(numbers, range::has);
    }

    /** What a {@code for} runs over. */
    public Value collection(Value collection) {
        return collection instanceof Range range ? narrow(range) : collection;
    }

    /** What follows {@code take}. The items that were added to an endless set are no part of any range. */
    public Value amounts(Value amounts) {
        if (numbers == null) {
            return amounts;
        } else if (amounts instanceof Stored items) {
            return ListValue.of(items.list().stream().map(this::amounts).toList());
        }
        return amounts instanceof EndlessSet set
                ? Tuple.of(among(numbers, set::has), set.added())
                : collection(amounts);
    }

    private static Items among(SetValue numbers, Predicate<Value> test) {
        return ListValue.of(numbers.list().stream().filter(test).toList());
    }
}
