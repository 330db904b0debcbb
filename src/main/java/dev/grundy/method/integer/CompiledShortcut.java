package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.method.Answer;
import dev.grundy.method.Context;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.States;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hands a game's states to its compiled rules: those for integers, or those for lists. */
final class CompiledShortcut implements Shortcut.Values, Shortcut.Histograms {
    /** The most cells of a table that is quick to fill. */
    private static final int QUICK_TABLE = 1 << 27;

    private final RuleGame game;
    private final Context context;
    private final BackEnd backEnd;
    private boolean started;
    private @Nullable Boolean onlyRays;
    private @Nullable CompiledGame onIntegers;
    private @Nullable CompiledGame onLists;

    CompiledShortcut(RuleGame game, Context context, BackEnd backEnd) {
        this.game = game;
        this.context = context;
        this.backEnd = backEnd;
    }

    @Override
    public @Nullable Answer<BigInteger> value(Value state) {
        int value = smallValue(state);
        return value == NONE
                ? null
                : Answer.because(
                        BigInteger.valueOf(value),
                        () -> Objects.requireNonNull(compiled(state)).method(Objects.requireNonNull(numbers(state))));
    }

    @Override
    public int smallValue(Value state) {
        int known = onIntegers != null && state instanceof Tuple point ? onIntegers.known(point) : NONE;
        started = started || context.repaysStart((double) game.optionsListed());
        if (known != NONE || !started) {
            return known;
        }
        long[] numbers = numbers(state);
        CompiledGame compiled = numbers == null ? null : compiled(state);
        try {
            return compiled == null || numbers == null ? NONE : compiled.value(numbers);
        } catch (OutOfMemoryError full) {
            onIntegers = null;
            onLists = null;
            throw full;
        }
    }

    /** On one heap, a loop that is no ray makes the work grow with the square of the table. */
    @Override
    public boolean isQuick(Value state) {
        return States.box(state) <= QUICK_TABLE && (!(state instanceof Int) || hasOnlyRays());
    }

    @Override
    public @Nullable List<BigInteger> histogram(Value states) {
        List<Range> sides = new ArrayList<>();
        for (Value side : States.coordinates(states)) {
            Range range = side instanceof Int n ? Range.of(n, n) : side instanceof Range r ? r.ascending() : null;
            if (range == null || !range.step().equals(Int.ONE)) {
                return null;
            }
            sides.add(range);
        }
        // A table holds all the states below the region too, which must not be far more.
        BigInteger below = Axes.volume(
                sides.stream().map(side -> Range.of(Int.ZERO, side.last())).toList());
        long[] low = numbers(Tuple.of(sides.stream().map(Range::first).toList()));
        long[] high = numbers(Tuple.of(sides.stream().map(Range::last).toList()));
        CompiledGame compiled = below.compareTo(Axes.volume(sides).shiftLeft(4)) < 0 ? compiled(Int.ZERO) : null;
        long[] counts = compiled == null || low == null || high == null ? null : compiled.histogram(low, high);
        return counts == null ? null : Shortcut.Histograms.of(counts);
    }

    private boolean hasOnlyRays() {
        if (onlyRays == null) {
            IntegerRules rules = game.integerRules();
            onlyRays = rules == null || !Rays.in(rules.moves()).has(Action.Loop.class);
        }
        return onlyRays;
    }

    private @Nullable CompiledGame compiled(Value state) {
        if (state instanceof ListValue) {
            onLists = onLists != null ? onLists : compile(game.listRules());
            return onLists;
        }
        onIntegers = onIntegers != null ? onIntegers : compile(game.integerRules());
        return onIntegers;
    }

    private @Nullable CompiledGame compile(@Nullable IntegerRules rules) {
        return rules == null
                ? null
                : new CompiledGame(
                        rules, backEnd, new Lookout(game, rules.isList(), context.budget()), context.budget());
    }

    /** The numbers of a state that is a natural number, or a tuple or list of them; otherwise null. */
    private static long @Nullable [] numbers(Value state) {
        if (state instanceof Int n) {
            return n.value() < 0 ? null : new long[] {n.value()};
        }
        if (!(state instanceof Stored items) || state instanceof SetValue) {
            return null;
        }
        long[] numbers = new long[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (!(items.get(i) instanceof Int n) || n.value() < 0) {
                return null;
            }
            numbers[i] = n.value();
        }
        return numbers;
    }
}
