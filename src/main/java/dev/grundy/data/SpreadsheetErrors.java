package dev.grundy.data;

import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.regex.Pattern;

/** What a spreadsheet writes for a formula that failed. Such a cell would pass for a comment. */
public final class SpreadsheetErrors {
    /** A pattern for what follows the {@code #}. */
    public static final String NAMES = "(?:N/A|DIV/0!|NAME\\?|(?:NULL|NUM|REF|VALUE)!)";

    private static final Pattern ERROR = Pattern.compile("#" + NAMES);

    private SpreadsheetErrors() {}

    /** Refuses a comment of that line, if it is no comment. */
    static void refuse(String comment, Span line) {
        if (ERROR.matcher(comment).lookingAt()) {
            throw Problem.error("this line holds a spreadsheet's error in place of a vertex")
                    .at(line)
                    .help("mend that cell; for a comment, put a space after the `#`");
        }
    }
}
