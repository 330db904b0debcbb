package dev.grundy.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a script stopped.
 *
 * @param message the cause, in one line
 * @param span the text at fault, if the fault is in a text
 * @param label what to say beside the caret; may be empty
 * @param notes the circumstances, such as the state in which a rule failed
 * @param help what to write instead
 */
public record Diagnostic(
        Kind kind, String message, @Nullable Span span, String label, List<String> notes, List<String> help) {

    /** Whose fault it is. */
    public enum Kind {
        /** The script or the call is wrong. */
        ERROR,
        /** The script may be right, but asks for more than can be given. */
        LIMIT,
        INTERRUPT
    }
}
