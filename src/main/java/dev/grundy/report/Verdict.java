package dev.grundy.report;

import dev.grundy.model.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code check}.
 *
 * @param label what follows {@code as}, if anything does
 * @param cases how many cases were tried, the failing one included
 * @param counterexample the names of the first case that failed
 * @param evidence the values, in that case, of the parts of the claim that made it fail
 */
public record Verdict(
        String claim,
        @Nullable String label,
        boolean passed,
        long cases,
        List<Fact> counterexample,
        List<Fact> evidence,
        List<String> notes)
        implements Report, Judgement {
    /** A piece of a script and its value. */
    public record Fact(String text, Value value) {}

    @Override
    public void accept(Visitor visitor) {
        visitor.visit(this);
    }
}
