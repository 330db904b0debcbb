package dev.grundy.lang.resolve;

import dev.grundy.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The names about which no error may be reported, since text that could not be read may have declared them. What a
 * broken statement meant is unknown, so every word in it is in doubt, above it too.
 */
final class Doubts {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_]*");

    /** Text that brings in another file's names, or that opens another language's comment. */
    private static final Pattern REACHES_FURTHER =
            Pattern.compile("(?i)\\b(use|import|include)\\b|\\bdigraph\\s*+[^\\s{]|/\\*|\"\"\"");

    private final Set<String> words = new HashSet<>();
    private boolean namesAreMissing;

    static List<String> words(Span text) {
        return WORD.matcher(text.text()).results().map(MatchResult::group).toList();
    }

    void missStatement(Span statement) {
        words.addAll(words(statement));
        namesAreMissing |= REACHES_FURTHER.matcher(statement.text()).find();
    }

    /** After a file that could not be read, an unknown name is likely to be one of its own. */
    void missFile() {
        namesAreMissing = true;
    }

    /** Whether a name may mean something other than the declaration that is known. */
    boolean mayBeRedeclared(String name) {
        return !words.isEmpty() && words.contains(name.replace("'", ""));
    }

    boolean mayBeDeclared(String name) {
        return namesAreMissing || mayBeRedeclared(name);
    }
}
