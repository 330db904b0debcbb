package dev.grundy.eval;

import dev.grundy.engine.Budget;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import dev.grundy.source.Words;
import dev.grundy.value.GameSum;
import dev.grundy.value.Int;
import dev.grundy.value.Spelling;
import dev.grundy.value.Tuple;
import dev.grundy.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A function or a family. */
final class Routine {
    private static final int DEEPEST_RECURSION = 2_000_000;

    /** How deep calls are nested. A failure leaves it too high, so each statement resets it. */
    static final class Depth {
        int calls;
    }

    private final String name;
    private final Depth depth;
    private final Budget budget;
    private Code body = frame -> {
        throw new IllegalStateException("called before it was defined");
    };
    private int frameSize;
    private @Nullable Map<Value, Value> memo;

    Routine(String name, Depth depth, Budget budget) {
        this.name = name;
        this.depth = depth;
        this.budget = budget;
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
            return result;
        }
        budget.tick();
        if (++depth.calls > DEEPEST_RECURSION) {
            throw tooDeep(arguments).at(site);
        }
        result = body.run(Arrays.copyOf(arguments, frameSize));
        depth.calls--;
        if (memo != null && key != null) {
            memo.put(key, result);
        }
        return result;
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

    private Problem tooDeep(Value[] arguments) {
        return Problem.limit("calls are nested deeper than the limit of " + Words.grouped(DEEPEST_RECURSION))
                .note("the last was " + spell(name, Arrays.asList(arguments)))
                .help("check that `" + name + "` has a case that ends, and that every call moves towards it");
    }

    static String spell(String name, List<Value> arguments) {
        return name + "(" + arguments.stream().map(Spelling::brief).collect(Collectors.joining(", ")) + ")";
    }
}
