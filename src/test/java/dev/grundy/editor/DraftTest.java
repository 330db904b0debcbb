package dev.grundy.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.session.MemoryFiles;
import dev.grundy.session.Session;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these texts, a bar marks the cursor. */
class DraftTest {
    private final MemoryFiles store = new MemoryFiles();
    private final InputStream input = new ByteArrayInputStream(new byte[] {'1'});
    private final FileAccess files = new FileAccess(store, true, input);

    private Draft draft(String text) {
        return Draft.script(text.replace("|", ""), "course/main.game", files);
    }

    private Topic help(String text) {
        return draft(text).helpAt(text.indexOf('|'));
    }

    private List<String> offers(String text) {
        return draft(text).completionsAt(text.indexOf('|')).offers().stream()
                .map(Completions.Offer::text)
                .toList();
    }

    private static String cut(String text, Place place) {
        return text.substring(place.start(), place.end());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "game G(n) { take 1..| @ G n",
                "game G(n) { take 1..   | @ G n",
                "game G(n) { take 1..\\ngame H = G + | @ G",
                "game F(m) at (x, y) where | @ F m x y",
                "game G(n|) { take 1 } @ ''",
                "let f(n) = n +;| @ f",
                "let (a, (b, c)) = ; d = 1 +* ; | @ a b c d",
                "let a = |; let b = 2 @ ''",
                "let f(n) = |; let g(n) = ); let c = 1; let h(n) = 1 @ f g n",
                "game G = |; game H = take <1> @ ''",
                "[| for a in 1..3 for (b, c) in @ a b c",
                "[1 for a in 1..3 for b in | if true] @ a",
                "[1 for a in 1..3] + | @ ''",
                "table 1 for a in 1..3 to | @ ''",
                "(let a = 1; let b = |; a) @ a",
                "game G(n) { let h = 2; take k for k in 1..2; take | ; let z = 1 } @ G h n",
                "check |\\n  for k in 1..9 @ k",
                "print 1 for k in 1..9\\n| @ ''",
                "game D = digraph { a -> b }; D at | @ D a b",
                "let 𝑥 = 1; let y’ = 2; | @ y' 𝑥"
            })
    void namesAreInScopeHoweverBrokenTheText(String marked, String expected) {
        String text = marked.replace("\\n", "\n");
        assertEquals(
                expected,
                draft(text).topicsAt(text.indexOf('|')).values().stream()
                        .filter(topic -> topic.declaration() != null)
                        .map(Topic::name)
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void declarationsOutlastTheLimitOnErrors() {
        Draft draft = draft("1 +* ;\n".repeat(30) + "game Last(n) {");
        assertEquals(20, draft.mistakes().size());
        assertEquals(
                List.of("Last"), draft.declarations().stream().map(Topic::name).toList());
    }

    @Test
    @Timeout(10)
    void nothingRuns() throws IOException {
        Draft draft = draft("""
                let all = count(n for n in 1.. if n < 0)
                table all to "out.csv"
                print 1 / 0, lines("missing.txt")
                use "-"
                """);
        assertEquals(List.of(), draft.mistakes());
        assertEquals(
                List.of("all"), draft.declarations().stream().map(Topic::name).toList());
        assertEquals(List.of(), store.list("course"));
        assertEquals(1, input.available());
    }

    @Test
    void aMistakeIsPlacedAsTypedButKeepsItsLineAndColumn() {
        String text = "\uFEFFlet e\u0301 = \"😀\"\r\n\r\né +\u200B cafe\u0301\u200B + 1\r\nlet y = )\r\n";
        List<Draft.Mistake> mistakes = draft(text).mistakes();
        assertEquals(
                List.of("cafe\u0301", ")"),
                mistakes.stream().map(mistake -> cut(text, mistake.place())).toList());
        Diagnostic first = mistakes.get(0).diagnostic();
        assertEquals("`café` is not declared", first.message());
        assertEquals(List.of(3, 5), List.of(first.span().line(), first.span().column()));
    }

    @Test
    void aTextTooDeepForTheStackIsAMistake() {
        Draft draft = draft("let x = " + "not ".repeat(200_000) + "true");
        assertEquals(Diagnostic.Kind.LIMIT, draft.mistakes().get(0).diagnostic().kind());
        assertEquals("x", draft.declarations().get(0).name());
    }

    @Test
    void aUsedFileGivesItsNamesAndPlaces() {
        String library = "# shared\r\nlet _own = 1\r\nlet shared(n) = n\r\n";
        store.put("course/lib.game", library).put("course/bad.game", "\r\nlet b = nothing");
        Place place = help("use \"lib.game\"; sha|red(1)").declaration();
        assertEquals("course/lib.game", place.source().path());
        assertEquals(library.indexOf("shared("), place.start());
        assertEquals(List.of(), offers("use \"lib.game\"; _ow|"));
        assertEquals(List.of(), offers("sha|; use \"lib.game\""));
        Place wrong = draft("use \"bad.game\"").mistakes().get(0).place();
        assertEquals(List.of("course/bad.game", 10), List.of(wrong.source().path(), wrong.start()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "3 |xor 5 @ A xor B",
                "3 ⊕| 5 @ A xor B",
                "oc|tal 0.77 @ octal CODE",
                "1 + isqrt|(4) @ isqrt(n)",
                "let table = 1; ta|ble Nim at 1..2 @ table REGION",
                "let table = 1; 1 + ta|ble @ let table = 1",
                "let isqrt(k) = k; isq|rt(4) @ let isqrt(k) = k",
                "let x = 1; let x = |x + 1 @ let x = 1",
                "let x = 1; let |x = x + 1 @ let x = x + 1",
                "let k = 1; [2|k for k in 1..9 if k > 1] @ for k in 1..9",
                "[1 for |k in 1..9] @ for k in 1..9",
                "game G(n) { take 1..n| @ game G(n)",
                "let a = 1; digraph { |a -> b } @ a",
                "let x' = 1; x′| @ let x' = 1"
            })
    void helpExplainsTheWordAtTheCursor(String text, String usage) {
        assertEquals(usage, help(text).usage());
    }

    @ParameterizedTest
    @CsvSource({"unkno|wn", "1 + |2", "# me|x", "\"me|x\"", "|", "|_"})
    void someTextHasNoHelp(String text) {
        assertNull(help(text));
    }

    @Test
    void aLibraryGameHasHelpButNoPlace() {
        assertTrue(help("Wyth|off").usage().startsWith("Wythoff(x, y)"));
        assertNull(help("Wyth|off").declaration());
    }

    @Test
    void eachReservedWordHasHelp() throws IOException {
        List<String> words = Pattern.compile("(?m)^[A-Z]+ *: '([a-z]+)'")
                .matcher(Files.readString(Path.of("grammar/dev/grundy/lang/parse/GrundyLexer.g4")))
                .results()
                .map(rule -> rule.group(1))
                .toList();
        assertTrue(words.contains("implies"));
        words.forEach(word -> assertEquals(word, help("|" + word).name()));
    }

    @Test
    void completionReplacesTheWordAsTyped() {
        String text = "let étage = 1 # 😀\r\n2 + E\u0301\u200Bt";
        Draft draft = draft(text);
        Completions completions = draft.completionsAt(text.length());
        assertEquals(text.indexOf('E'), completions.start());
        Topic topic = draft.declarations().get(0);
        assertEquals(List.of(new Completions.Offer("étage", "let étage = 1", false, topic)), completions.offers());
    }

    @Test
    void completionKnowsWhereAWordCanStand() {
        assertEquals(List.of("explain"), offers("expl|ode"));
        assertTrue(offers("f(|").contains("mex"));
        assertTrue(offers("|").contains("game"));
        for (String text : List.of("12|", "# me|", "\"a\"|", "1 ⊕|")) {
            assertEquals(List.of(), offers(text), text);
        }
    }

    @Test
    void aStringIsCompletedWithTheFilesBesideTheScript() {
        store.put("course/one.game", "")
                .put("course/.hidden", "")
                .put("course/data/odd.txt", "")
                .put("other", "");
        assertEquals(List.of("data/", "one.game"), offers("use \"|"));
        assertEquals(List.of(".hidden"), offers("use \".|\""));
        assertEquals(List.of("odd.txt"), offers("lines(\"data/o|"));
        assertEquals(12, draft("lines(\"data/o").completionsAt(13).start());
        Draft confined = Draft.script("use \"", null, new FileAccess(store, false, input));
        assertEquals(List.of(), confined.completionsAt(5).offers());
    }

    @Test
    void anInputStartsWithTheSessionsNames() {
        Session session = new Session();
        session.run("let old(n) = 1; let kept = 2");
        String text = "let f(n) = old(kept); let old(n) = 2";
        Draft draft = Draft.input(text, session.scope(), files);
        assertEquals(List.of(), draft.mistakes());
        assertEquals("let kept = 2", draft.helpAt(text.indexOf("kept")).usage());
        assertEquals("let old(n) = 2", draft.helpAt(text.indexOf("old")).usage());
        assertFalse(draft.topicsAt(0).get("_").example().isEmpty());
    }

    @Test
    void tokensAreCutFromTheTextAsTyped() {
        String text = "\uFEFFta\u00ADble e\u0301 \u200B=\u0338 \"😀\"\r\n𝑥 12 # c\r\n\"open";
        assertEquals(
                "KEYWORD ta\u00ADble,NAME e\u0301,SIGN =\u0338,STRING \"😀\",SIGN \r\n,"
                        + "NAME 𝑥,NUMBER 12,COMMENT # c,SIGN \r\n,OPEN_STRING \"open",
                Draft.tokens(text).stream()
                        .map(token -> token.kind() + " " + text.substring(token.start(), token.end()))
                        .collect(Collectors.joining(",")));
    }
}
