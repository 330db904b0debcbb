package dev.grundy.lang.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The editor's grammar colours the words that the lexer knows, and no others. */
class TextMateTest {
    private static Set<String> words(String scope) throws IOException {
        try (JsonParser json =
                new JsonFactory().createParser(Files.readString(Path.of("editors/grundy.tmLanguage.json")))) {
            while (!scope.equals(json.getValueAsString())) {
                assertNotNull(json.nextToken(), scope);
            }
            assertEquals("match", json.nextFieldName());
            Matcher alternatives =
                    java.util.regex.Pattern.compile("\\(([a-z|]+)\\)").matcher(json.nextTextValue());
            assertTrue(alternatives.find());
            return new TreeSet<>(List.of(alternatives.group(1).split("\\|", -1)));
        }
    }

    /** Each of these token types is named for its word. */
    private static Set<String> lexed(IntPredicate isWanted) {
        return IntStream.rangeClosed(1, GrundyLexer.VOCABULARY.getMaxTokenType())
                .filter(isWanted)
                .mapToObj(TextMateTest::word)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String word(int type) {
        return GrundyLexer.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT);
    }

    @Test
    void reservedWordsMatch() throws IOException {
        Set<String> coloured = words("keyword.control.grundy");
        coloured.addAll(words("constant.language.grundy"));
        assertEquals(
                lexed(type -> type != GrundyLexer.NAME
                        && Tokens.of(Source.of("", word(type))).get(0).getType() == type),
                coloured);
    }

    @Test
    void commandWordsMatch() throws IOException {
        Set<String> commands = new TreeSet<>(List.of("use", "answers"));
        Stmt.Verb.withWords().forEach(verb -> commands.add(verb.word()));
        assertEquals(commands, words("keyword.other.command.grundy"));
    }
}
