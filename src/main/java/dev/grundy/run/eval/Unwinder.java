package dev.grundy.run.eval;

import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a memoized function recurse deeply on a shallow stack. When too many of its calls are open, all are put off and the
 * stack is unwound. Each is then made again, from the innermost out, and finds the one inside it in the memo.
 *
 * <p>It has no {@code finally} on the way, since Firefox is slow at each throw. Every return puts the count right.
 */
final class Unwinder {
    private static final int MOST_OPEN = 64;

    /** Its work puts its result in the memo. */
    record Call(Value key, Supplier<Value> work) {}

    private static final class PutOff extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Unwinder owner;

        PutOff(Unwinder owner) {
            super(null, null, false, false);
            this.owner = owner;
        }
    }

    private final List<Call> open = new ArrayList<>();

    /** An error is thrown again where its call was made, since what is open there adds to its message. */
    private final Map<Value, Problem> errors = new HashMap<>();

    /** The call that was finished last, until the one around it has asked for it again. */
    private @Nullable Value awaited;

    /** A call is never found again if it has an argument that equals only itself, such as an endless set. */
    private boolean isFutile;

    boolean isBusy() {
        return !open.isEmpty();
    }

    /** Hears of a call that the memo has answered. */
    void found(Value key) {
        if (key.equals(awaited)) {
            awaited = null;
        }
    }

    Value nested(Call call) {
        Problem error = errors.get(call.key);
        if (error != null) {
            found(call.key);
            throw error;
        }
        isFutile |= awaited != null;
        int before = open.size();
        open.add(call);
        if (before >= MOST_OPEN && !isFutile) {
            throw new PutOff(this);
        }
        Value result = call.work.get();
        while (open.size() > before) {
            open.remove(open.size() - 1);
        }
        return result;
    }

    Value outermost(Call first) {
        Deque<Call> waiting = new ArrayDeque<>(List.of(first));
        try {
            while (true) {
                Value result = attempt(waiting);
                if (result != null) {
                    return result;
                }
            }
        } finally {
            open.clear();
            errors.clear();
            awaited = null;
            isFutile = false;
        }
    }

    /** Makes the innermost of the waiting calls. It gives null unless that was the last. */
    private @Nullable Value attempt(Deque<Call> waiting) {
        Call call = isFutile ? waiting.getLast() : waiting.element();
        if (isFutile) {
            waiting.clear();
        } else {
            waiting.pop();
        }
        open.clear();
        open.add(call);
        try {
            Value result = call.work.get();
            awaited = call.key;
            return waiting.isEmpty() ? result : null;
        } catch (PutOff deep) {
            if (deep.owner != this) {
                throw deep;
            }
            open.forEach(waiting::push);
        } catch (Problem problem) {
            if (waiting.isEmpty() || !problem.isError()) {
                throw problem;
            }
            errors.put(call.key, problem);
            awaited = call.key;
        }
        return null;
    }
}
