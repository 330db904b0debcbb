package dev.grundy.session;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Stopped;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;

/** Puts the ways in which the budget runs out into words. */
public final class Stops {
    private Stops() {}

    public static Problem explain(Stopped.Reason reason, Budget budget) {
        return switch (reason) {
            case INTERRUPT -> new Problem(Diagnostic.Kind.INTERRUPT, "interrupted");
            case TIME ->
                Problem.limit("the time limit of " + seconds(Objects.requireNonNull(budget.timeLimit()))
                                + " has passed")
                        .help("ask about something smaller, or raise the time limit");
            case MEMORY -> {
                String after = budget.states() == 0 ? "" : " after " + English.count(budget.states(), "state");
                long megabytes = budget.machine().memory() >> 20;
                yield Problem.limit(
                                "memory ran out" + after + ", at its limit of " + English.grouped(megabytes) + " MB")
                        .help("ask about something smaller, or "
                                + budget.machine().adviceOnMemory());
            }
        };
    }

    static Problem tooDeep() {
        return Problem.limit("the calls or brackets are nested deeper than the limit of the stack")
                .help("check that each recursion has a case that ends");
    }

    private static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
