package dev.grundy.model.game;

import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What follows {@code take}: an integer, or collections of them. */
public final class Amounts {

    /** The most moves from one state that are listed one by one. */
    public static final long MOST_MOVES = 1L << 31;

    private static final int WIDE_RUN = 1 << 12;
    private static final String AMOUNT = "an amount to take";

    private Amounts() {}

    /** Tells each amount from 1 up to a heap. A negative or fractional amount is an error. */
    public static void forEach(Value amounts, Whole heap, Consumer<Whole> action) {
        if (amounts instanceof Range range) {
            forEachIn(range.ascending(), heap, action);
        } else if (amounts instanceof Stored items) {
            items.forEach(item -> forEach(item, heap, action));
        } else if (amounts instanceof EndlessSet endless) {
            if (endless.base() instanceof EndlessSet.Progression progression) {
                requireListable(progression.upTo(heap));
            }
            Iterator<Value> ascending = endless.ascending();
            while (offer(ascending.next(), heap, action)) {
                // Until an amount passes the heap.
            }
        } else {
            offer(amounts, heap, action);
        }
    }

    private static void forEachIn(Range range, Whole heap, Consumer<Whole> action) {
        if (!range.isEmpty()) {
            Expect.natural(range.first(), AMOUNT);
            Range possible = new Range(range.first(), Arithmetic.min(range.bound(), heap), range.step());
            requireListable(possible);
            possible.forEach(amount -> offer(amount, heap, action));
        }
    }

    /** Returns whether the amount is within the heap. */
    private static boolean offer(Value value, Whole heap, Consumer<Whole> action) {
        Whole amount = Expect.natural(value, AMOUNT);
        boolean fits = Arithmetic.compare(amount, heap) <= 0;
        if (fits && amount.signum() > 0) {
            action.accept(amount);
        }
        return fits;
    }

    public static void requireListable(Items moves) {
        if (Arithmetic.compare(moves.count(), Int.of(MOST_MOVES)) > 0) {
            throw new TooManyMoves();
        }
    }

    /** The amounts of the form {@code take S} as one ascending range, set or endless set, all of them positive. Runs that are too wide for a set are a tuple of ranges, ascending and apart. */
    static Value ofForm(Value written) {
        if (!(written instanceof Items || written instanceof EndlessSet)) {
            throw Expect.wrong(written, "what follows `take`", "a collection of amounts")
                    .help("write `take <1, 2, 3>`; for a single amount, `take <k>`");
        }
        Value only = written instanceof Tuple tuple && tuple.size() == 1 ? tuple.get(0) : written;
        if (only instanceof Range range && !range.isEmpty()) {
            requirePositive(range.ascending().first());
            return range.ascending();
        }
        Tuple runs = written instanceof Tuple several ? asWideRuns(several) : null;
        if (runs != null) {
            return runs;
        }
        List<Value> finite = new ArrayList<>();
        List<EndlessSet> endless = new ArrayList<>();
        gather(written, finite, endless);
        finite.forEach(Amounts::requirePositive);
        endless.forEach(set -> requirePositive(set.ascending().next()));
        SetValue listed = SetValue.of(finite);
        return endless.stream()
                .reduce(EndlessSet::union)
                .<Value>map(set -> set.plus(listed))
                .orElse(listed);
    }

    /** Null unless the items are amounts and ranges in steps of 1, of which some range is wide and reaches far. */
    private static @Nullable Tuple asWideRuns(Tuple items) {
        List<Range> written = new ArrayList<>();
        for (Value item : items) {
            Range run = item instanceof Whole n ? Range.of(n, n) : item instanceof Range r ? r.ascending() : null;
            if (run == null
                    || run.isEmpty()
                    || !run.step().equals(Int.ONE)
                    || run.first().signum() <= 0) {
                return null;
            }
            written.add(run);
        }
        written.sort(Comparator.comparing(Range::first, Arithmetic::compare));
        List<Range> runs = new ArrayList<>();
        for (Range run : written) {
            Range before = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (before == null || Arithmetic.compare(run.first(), Arithmetic.add(before.bound(), Int.ONE)) > 0) {
                runs.add(run);
            } else if (Arithmetic.compare(run.bound(), before.bound()) > 0) {
                runs.set(runs.size() - 1, Range.of(before.first(), run.bound()));
            }
        }
        boolean isWide = runs.stream().anyMatch(run -> Arithmetic.compare(run.count(), Int.of(WIDE_RUN)) > 0);
        return isWide && Arithmetic.compare(runs.get(runs.size() - 1).bound(), Int.of(TakeGame.LARGEST_LISTED)) > 0
                ? Tuple.of(runs)
                : null;
    }

    private static void gather(Value amounts, List<Value> finite, List<EndlessSet> endless) {
        if (amounts instanceof EndlessSet set) {
            endless.add(set);
        } else if (amounts instanceof Items items) {
            items.list().forEach(item -> gather(item, finite, endless));
        } else {
            finite.add(amounts);
        }
    }

    private static void requirePositive(Value amount) {
        if (amount.equals(Int.ZERO)) {
            throw Problem.error("taking 0 is not a move: play would never end")
                    .help("start the amounts at 1, as in `take <1, 2>`");
        }
        Expect.natural(amount, AMOUNT);
    }
}
