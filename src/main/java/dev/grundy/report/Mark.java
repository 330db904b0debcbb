package dev.grundy.report;

import dev.grundy.source.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The grade of one submission in one question, with the reason.
 *
 * @param result that of the {@code check} or the {@code prove}, if it has one
 * @param problems why it has none
 */
public record Mark(
        String submission,
        String label,
        Grade grade,
        @Nullable Result result,
        List<Diagnostic> problems) {
    /** The mark of a question that could not be run to its end. */
    public static Mark of(String submission, String label, List<Diagnostic> problems) {
        boolean isLimit = problems.stream().anyMatch(problem -> problem.kind() != Diagnostic.Kind.ERROR);
        return new Mark(submission, label, isLimit ? Grade.LIMIT : Grade.ERROR, null, problems);
    }
}
