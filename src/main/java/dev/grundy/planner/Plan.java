package dev.grundy.planner;

import dev.grundy.method.Method;
import java.util.function.Predicate;

/**
 * Which methods may answer the questions that a search could. Periods and proofs have no search, and use them all.
 *
 * @param isEager whether the methods start at once, so that a test reaches them with small games
 */
public record Plan(Predicate<Method> uses, boolean isEager) {
    public static final Plan STANDARD = new Plan(method -> true, false);

    /** The empty plan, of {@code --plain}. */
    public static final Plan PLAIN = new Plan(method -> false, false);
}
