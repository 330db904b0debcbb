package dev.grundy.run.eval;

import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Lets a memoized function recurse deeply on a shallow stack. A call that is nested too deeply is put off: the stack is
 * unwound to the outermost call, which makes that one first and then starts again, to find it in the memo.
 */
final class Unwinder {
    private static final int MOST_OPEN = 64;

    /** Its work puts its result in the memo. */
    private record Call(Value key, Supplier<Value> work) {}

    private static final class PutOff extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Unwinder owner;
        private final transient Call call;

        PutOff(Unwinder owner, Call call) {
            super(null, null, false, false);
            this.owner = owner;
            this.call = call;
        }
    }

    /** An error is thrown again where its call was made, since what is open there adds to its message. */
    private final Map<Value, Problem> errors = new HashMap<>();

    private int open;

    Value call(Value key, Supplier<Value> work) {
        Problem error = errors.get(key);
        if (error != null) {
            throw error;
        } else if (open == MOST_OPEN) {
            throw new PutOff(this, new Call(key, work));
        } else if (open > 0) {
            return nested(work);
        }
        try {
            return outermost(new Call(key, work));
        } finally {
            errors.clear();
        }
    }

    private Value outermost(Call first) {
        Deque<Call> waiting = new ArrayDeque<>(List.of(first));
        while (true) {
            Call next = waiting.pop();
            try {
                Value result = nested(next.work);
                if (waiting.isEmpty()) {
                    return result;
                }
            } catch (PutOff deep) {
                if (deep.owner != this) {
                    throw deep;
                }
                waiting.push(next);
                waiting.push(deep.call);
            } catch (Problem problem) {
                if (waiting.isEmpty() || !problem.isError()) {
                    throw problem;
                }
                errors.put(next.key, problem);
            }
        }
    }

    private Value nested(Supplier<Value> work) {
        open++;
        try {
            return work.get();
        } finally {
            open--;
        }
    }
}
