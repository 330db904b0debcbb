package dev.grundy.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.session.MemoryFiles;
import dev.grundy.session.Settings;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftPropertiesTest {
    private static final FileAccess FILES = Settings.standard().files();
    private static final FileAccess NO_FILES = new FileAccess(new MemoryFiles(), true, InputStream.nullInputStream());

    /** The outline tells scopes from tokens, and the resolver from syntax. */
    @Test
    void eachNameInTheScriptsMeansWhatTheResolverSays() throws IOException {
        int compared = 0;
        for (Path path : scripts()) {
            Source source = FILES.script(path.toString());
            Program program = Resolver.resolve(source, new Scope(), new StandardPrelude(), FILES);
            assertEquals(List.of(), program.errors());
            Draft draft = Draft.script(source.text(), path.toString(), FILES);
            for (Unit unit : program.units()) {
                if (unit.statement().span().source().equals(source)) {
                    unit.bindings().forEach((name, binding) -> compare(draft, unit, name, binding));
                    compared += unit.bindings().size();
                }
            }
        }
        assertTrue(compared > 3000, "only " + compared);
    }

    private static void compare(Draft draft, Unit unit, Expr.Name name, Binding binding) {
        String where = name.span().source().name() + ":" + name.span().line() + " " + name.text();
        Span home = binding instanceof Symbol symbol
                ? symbol.declaredName().span()
                : binding instanceof Binding.Local local ? unit.placeOf(local) : null;
        Topic topic = draft.helpAt(name.span().start());
        if (binding instanceof Binding.Vertex) {
            assertEquals(name.text(), topic.usage(), where);
        } else if (home == null || home.source().isLibrary()) {
            assertNull(topic.declaration(), where);
        } else {
            assertEquals(home.source().name(), topic.declaration().source().name(), where);
            assertEquals(home.start(), topic.declaration().start(), where);
        }
    }

    private static List<Path> scripts() throws IOException {
        List<Path> scripts = new ArrayList<>();
        for (String folder : List.of("samples", "src/test/resources/scripts")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                files.filter(file -> file.toString().endsWith(".game")).sorted().forEach(scripts::add);
            }
        }
        return scripts;
    }

    /** Whatever tidying joins, drops or reorders, the typed text of a token tidies to that token. */
    @Test
    void tokensOfOddTextsAreFoundWhereTheyWereTyped() {
        List<String> pieces = List.of(
                "a",
                "e\u0301",
                "o\u200B\u0301\u0323",
                "é\u0323",
                "\u1112\u1161\u11AB",
                "\u212B",
                "\u0958",
                "𝑥",
                "😀",
                "\r\n",
                "\r",
                "\n",
                "\u2028",
                "\u000B",
                "\u200B",
                "\uFEFF",
                "\u00AD",
                " ",
                "=\u0338",
                "1",
                "\"",
                "#",
                "(");
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String text = text(pieces, random);
            assertEquals(
                    Lexeme.of(Source.of("", text)).stream().map(Lexeme::text).toList(),
                    Draft.tokens(text).stream()
                            .map(token -> Source.of("", text.substring(token.start(), token.end()))
                                    .text())
                            .toList(),
                    text);
        }
    }

    @Test
    void everyQuestionAboutAnyTextHasAnAnswerInsideIt() {
        List<String> pieces = List.of(
                "game ",
                "let ",
                "for ",
                "if ",
                " in ",
                " at ",
                " to ",
                "take ",
                "digraph ",
                "use ",
                "table ",
                "a",
                "b ",
                "(",
                ")",
                "[",
                "]",
                "{",
                "}",
                "<",
                ">",
                ",",
                ";",
                "=",
                "2",
                "\"",
                "/",
                "#",
                "\r\n",
                "\u0301",
                "\u200B",
                "𝑥",
                "\uD835",
                "\0");
        Random random = new Random(2);
        for (int i = 0; i < 400; i++) {
            String text = text(pieces, random);
            Draft draft = Draft.script(text, null, NO_FILES);
            List<Place> places = new ArrayList<>();
            draft.mistakes().forEach(mistake -> places.add(mistake.place()));
            draft.declarations().forEach(topic -> places.add(topic.declaration()));
            for (int offset = 0; offset <= text.length(); offset++) {
                assertTrue(draft.completionsAt(offset).start() <= offset, text);
                Topic help = draft.helpAt(offset);
                if (help != null && help.declaration() != null) {
                    places.add(help.declaration());
                }
            }
            places.forEach(place -> assertTrue(place.start() <= place.end() && place.end() <= text.length(), text));
            int end = 0;
            for (Draft.Token token : Draft.tokens(text)) {
                assertTrue(end <= token.start(), text);
                end = token.end();
            }
        }
    }

    private static String text(List<String> pieces, Random random) {
        return random.ints(random.nextInt(16), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    }
}
