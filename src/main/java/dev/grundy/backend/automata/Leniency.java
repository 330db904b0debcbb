package dev.grundy.backend.automata;

import dev.grundy.model.rules.Term;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which way to err where a condition has no exact automaton. One that accepts too much can show that there is no
 * solution, and one that accepts too little can show a solution. A negation turns one into the other.
 */
final class Leniency {
    private boolean isLenient = true;
    private long estimates;
    private String reason = "";

    /** Notes that an estimate is made, and says whether it should accept too much. */
    boolean overestimates(String why) {
        estimates++;
        reason = why;
        return isLenient;
    }

    /** Why the last estimate was needed. */
    String reason() {
        return reason;
    }

    <T> T reversed(Supplier<T> work) {
        return erring(!isLenient, work);
    }

    /** Does work that may accept too much, or else too little, whichever way the work around it errs. */
    <T extends @Nullable Object> T erring(boolean lenient, Supplier<T> work) {
        boolean before = isLenient;
        isLenient = lenient;
        try {
            return work.get();
        } finally {
            isLenient = before;
        }
    }

    /** Remembers what a function gives for terms. An exact result serves both ways. */
    <T> Function<Term, T> remembering(Function<Term, T> function) {
        Map<Term, T> exact = new HashMap<>();
        Map<Term, T> over = new HashMap<>();
        Map<Term, T> under = new HashMap<>();
        return term -> {
            Map<Term, T> estimated = isLenient ? over : under;
            T result = exact.get(term);
            if (result == null && (result = estimated.get(term)) != null) {
                estimates++;
            } else if (result == null) {
                long before = estimates;
                result = function.apply(term);
                (estimates == before ? exact : estimated).put(term, result);
            }
            return result;
        };
    }
}
