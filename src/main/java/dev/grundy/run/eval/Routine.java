package dev.grundy.run.eval;

import dev.grundy.engine.Budget;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A function or a family. */
final class Routine {
    private static final int DEEPEST_RECURSION = 2_000_000;
    private static final int MOST_GROWN_MEGABYTES = 512;

    /** How deep calls are nested. A failure leaves it too high, so each statement resets it. */
    static final class Depth {
        int calls;
    }

    private final String name;
    private final Depth depth;
    private final Budget budget;
    private final @Nullable Unwinder unwinder;
    private Code body = frame -> {
        throw new IllegalStateException("called before it was defined");
    };
    private int frameSize;
    private @Nullable Map<Value, Value> memo;

    /** The largest arguments among the open calls, and the total of those that were the largest so far. */
    private long largestBits;

    private long grownBits;

    Routine(String name, Depth depth, Budget budget) {
        this.name = name;
        this.depth = depth;
        this.budget = budget;
        this.unwinder = budget.machine().hasDeepStack() ? null : new Unwinder();
    }

    void define(Code code, int slots, boolean memoized) {
        body = code;
        frameSize = slots;
        memo = memoized ? new HashMap<>() : null;
    }

    /** Drops what is memoized only for speed. */
    void forget() {
        if (memo != null) {
            memo.values().removeIf(result -> !(result instanceof GameSum));
        }
    }

    Value call(Value[] arguments, Span site) {
        Value key = memo == null ? null : key(arguments);
        Value result = memo == null || key == null ? null : memo.get(key);
        if (result != null) {
            if (unwinder != null && key != null) {
                unwinder.found(key);
            }
            return result;
        }
        budget.tick();
        if (depth.calls >= DEEPEST_RECURSION) {
            throw endless("calls are nested deeper than the limit of " + English.grouped(DEEPEST_RECURSION), arguments)
                    .at(site);
        }
        if (unwinder != null && key != null) {
            return unwinding(unwinder, arguments, key, site);
        }
        depth.calls++;
        try {
            return run(arguments, key, site);
        } finally {
            depth.calls--;
        }
    }

    /** The call counts as nested in those that are open now, whenever it is made. */
    private Value unwinding(Unwinder unwinder, Value[] arguments, Value key, Span site) {
        Nesting now = new Nesting(depth.calls, largestBits, grownBits);
        Unwinder.Call call = new Unwinder.Call(key, () -> {
            enter(now);
            depth.calls++;
            Value result = run(arguments, key, site);
            enter(now);
            return result;
        });
        if (unwinder.isBusy()) {
            return unwinder.nested(call);
        }
        try {
            return unwinder.outermost(call);
        } finally {
            enter(now);
        }
    }

    private record Nesting(int calls, long largestBits, long grownBits) {}

    private void enter(Nesting nesting) {
        depth.calls = nesting.calls;
        largestBits = nesting.largestBits;
        grownBits = nesting.grownBits;
    }

    private Value run(Value[] arguments, @Nullable Value key, Span site) {
        long bits = memo == null ? 0 : bits(arguments);
        Value result =
                bits > largestBits ? runGrown(arguments, bits, site) : body.run(Arrays.copyOf(arguments, frameSize));
        if (memo != null && key != null) {
            memo.put(key, result);
        }
        return result;
    }

    /** Arguments that grow without end would fill the memory long before the calls reach their limit. */
    private Value runGrown(Value[] arguments, long bits, Span site) {
        long before = largestBits;
        largestBits = bits;
        grownBits += bits;
        try {
            if (grownBits > (long) MOST_GROWN_MEGABYTES << 23) {
                throw endless(
                                "the arguments of nested calls keep growing, past the limit of " + MOST_GROWN_MEGABYTES
                                        + " MB",
                                arguments)
                        .at(site);
            }
            return body.run(Arrays.copyOf(arguments, frameSize));
        } finally {
            largestBits = before;
            grownBits -= bits;
        }
    }

    /** About how much memory the arguments take, without their items' own. */
    private static long bits(Value[] arguments) {
        long bits = 0;
        for (Value argument : arguments) {
            if (argument instanceof Stored items) {
                bits += 32L * items.size();
            } else if (argument instanceof Str string) {
                bits += 8L * string.text().length();
            } else if (argument instanceof Whole.Big n) {
                bits += n.big().bitLength();
            }
        }
        return bits;
    }

    /** Null if the call must not be memoized: the empty sum equals 0, but does not behave as it. */
    private static @Nullable Value key(Value[] arguments) {
        for (Value argument : arguments) {
            if (Int.isEmptySum(argument)) {
                return null;
            }
        }
        return arguments.length == 1 ? arguments[0] : Tuple.of(arguments);
    }

    private Problem endless(String cause, Value[] arguments) {
        return Problem.limit(cause)
                .note("the last was " + spell(name, Arrays.asList(arguments)))
                .help("check that `" + name + "` has a case that ends, and that every call moves towards it");
    }

    static String spell(String name, List<Value> arguments) {
        return name + "(" + arguments.stream().map(Spelling::brief).collect(Collectors.joining(", ")) + ")";
    }
}
