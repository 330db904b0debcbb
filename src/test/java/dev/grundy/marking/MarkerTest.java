package dev.grundy.marking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Plan;
import dev.grundy.render.Style;
import dev.grundy.render.text.MarkText;
import dev.grundy.report.Result;
import dev.grundy.session.Listener;
import dev.grundy.session.MemoryFiles;
import dev.grundy.session.Platform;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Source;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, {@code ~} is a line end, and a grade is given by its first three letters. */
class MarkerTest {
    private static final String KEY = "answers a, b, f~check a == 1~check b == 2~check f(n) == n + 3 for n in 0..3";

    private final MemoryFiles store =
            new MemoryFiles().put("model.game", "let one = 1; let a = 1").put("two.txt", "2");
    private final StringBuilder told = new StringBuilder();
    private Duration limit = Duration.ofMinutes(1);

    private Settings settings() {
        FileAccess files = new FileAccess(store, true, InputStream.nullInputStream());
        return new Settings(Plan.STANDARD, files, new Budget(), Platform.standard());
    }

    private Status rehearse(Key key) {
        return key.rehearse(settings(), Duration.ofMinutes(1), new Listener() {
            @Override
            public void result(Result result) {
                throw new AssertionError("a rehearsal runs no command");
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                told.append(diagnostic.message());
            }
        });
    }

    private static Key key(String text) {
        return new Key(Source.of("key", text.replace('~', '\n')));
    }

    private String grades(String keyText, String submission) {
        Key key = key(keyText);
        assertEquals(Status.OK, rehearse(key), told::toString);
        Source source = Source.of("mine", submission.replace('~', '\n'));
        StringJoiner grades = new StringJoiner(" ");
        for (int i = 0; i < key.labels().size(); i++) {
            Settings settings = settings();
            settings.budget().limitTime(limit);
            Marker marker = new Marker(
                    source, "mine", key.labels().get(i), mark -> told.append(MarkText.of(mark, Style.PLAIN)));
            grades.add(marker.mark(key, i, settings).word().substring(0, 3));
        }
        return grades.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            let a = 1~let b = 2~let f(n) = n + 3                           | pas pas pas
            a = 1; let (b, c) = (a + 1, 3); let f(n) = n + c               | pas pas pas
            ``                                                             | una una una
            let A = 1~b == 2~let f(n) = n                                  | una una fai
            let a = (1~let b = 2~let f(n) = n + 3                          | err pas pas
            let a = [1, "x]~b = 2~let f(n) = n + 3)                        | err pas err
            let a = (1~let b = 2)~let f(n) = n + 3                         | err err pas
            let a = 1~/* old (~let a = 7~let f(n) = 0~*/ let b = 2         | pas pas una
            let b = 2~let a = 0 /* was~let b = 4~*/ + 1 /* sure */         | pas pas una
            let a = 1~let b = 2~game H(n) {~let b = 7~move (n - 1~}        | pas pas una
            let b = 5~game H(n) {~let b = 2~take b~let a = 1               | pas fai una
            Part (a):~  let a = 1~Q2:~  let b = 2                          | pas pas una
            def f(n):~  a = 1~let b = 2                                    | err pas err
            let a = 1~and for the next one~let b = 2~as required           | pas pas una
            let a = 1~for this I used xor~let b = 2~or 3 +                 | pas err una
            let a = 1~check a == 1~ let b = 2~print f~ let f = 0           | pas pas una
            let a =~let b =~let f(n) = n + 3                               | err err pas
            a =~b = 2~let f(n) = n + 3                                     | err pas pas
            let a = 1 +~b = 2~let f(n) = n + 3                             | err pas pas
            let k = 1~let a = if k > 0 and~k = 1 then 1 else 0             | pas una una
            let a =~  1~let b = (~let k = 1;~k + 1)~let f(n) = n +~3       | pas pas pas
            game G = take <1, 2~let a = 1~let b = if 2 > 1 then 2 else 0   | pas pas una
            game G(n) { take 1~let a = 1~let b = 2                         | pas pas una
            let k = 1~game G(n) {~let k = 2~take ? k~}~let a = k           | pas una una
            let a = 1~Since b = 2 and a is odd, N wins.~let f(n) = n + 3   | pas err pas
            let a = 1~Let a = 5~let b = 1~b += 1~f(n) = n + 3              | err err err
            let a = 1~let a = 5 5~let b = 2 2~let b = 2                    | err pas una
            let xs = [1]~xs[0] = 5~let a = xs[0]~b: 2                      | err err una
            let a = typo~let b = typo~let f(n) = n + 3                     | err err pas
            let k = 1 / 0~let a = k~let b = 2~check false~1 / 0            | err pas una
            let f(n) = g(n)~let h(n) = ?~let g(n) = n + 3                  | una una pas
            let a(n) = 1~let b = "2"~let f(m, n) = 0                       | err err err
            let a = 1~let b = 2~let f = 3                                  | pas pas err
            let a = 1~let b = 10^10^10~let f(n) = n + 3                    | pas lim pas
            use "model.game"~let b = numbers("two.txt")[0]~let f(n) = one  | una err err
            let a = len(lines("-")) + 1~game D = digraph "two.txt"~b = 2   | err pas una
            table digraph { x -> y } to "a.csv"~let a = len(x)~answers b   | pas una una
            """)
    void aMistakeCostsOnlyTheQuestionsThatNeedIt(String submission, String expected) {
        assertEquals(expected, grades(KEY, submission), told::toString);
    }

    @Test
    void manyMistakesDoNotHideTheAnswersBelowThem() {
        assertEquals("pas err una", grades(KEY, "this is prose~nothing~".repeat(30) + "let a = 1~let b = nothing"));
    }

    @Test
    void neitherSideSeesTheOthersNames() {
        String key = "game G = take <1, 2>~answers a, b~check a == grundy(G at 4)~check b == 1~check len(\"x\") == 1";
        assertEquals(
                "fai err pas",
                grades(key, "let b = grundy(G at 4)~let a = 0~let grundy(p) = 0~game G = Nim~let len(x) = 0"));
    }

    @Test
    void aKeyMayReadFilesAndBuildOnAnswers() {
        String key = "answers id, b~let n = numbers(\"two.txt\")[0] * id~check b == n~check b == 6";
        assertEquals("pas pas", grades(key, "id = 3; b = 6"));
        assertEquals("una pas", grades(key, "b = 6"));
    }

    @Test
    void aProofThatIsNotFoundIsNotTheStudentsFailure() {
        String key = "answers f~prove f(n) for n in 2..";
        assertEquals("pas", grades(key, "let f(n) = n > 1"));
        assertEquals("fai", grades(key, "let f(n) = n != 10^9"));
        assertEquals("lim", grades(key, "let f(n) = n < 5 or 10^10^10 > 0"));
        limit = Duration.ofMillis(700);
        // Bertrand's postulate.
        assertEquals("und", grades(key, "let f(n) = count(p for p in n..2n if is_prime(p)) > 0"));
        assertEquals("lim", grades(key, "let f(n) = any(false for k in 1..)"));
    }

    @Test
    void aQuestionIsNamedByItsLabelOrItsLine() {
        Key key = key("answers a~check a as \"first\"~print 1~check a; prove a~check a for n in 0..1 as \"last\"");
        assertEquals(Status.OK, rehearse(key));
        assertEquals(List.of("first", "line 4", "line 4 (2)", "last"), key.labels());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            check 1 == 1                                    | does not say what a submission supplies
            answers a                                       | has no question
            answers a~check a == b                          | is not declared
            answers a~let a = 1~check a == 1                | the key cannot declare it
            answers a~use "model.game"~check a == 1         | the key cannot declare it
            answers a~check a as "Q"~check a as "Q"         | another column
            answers a~check a as "total"                    | another column
            answers a~let x = lines("none")~check a == x    | there is no file
            """)
    void aKeysOwnMistakeIsFoundBeforeAnyMarking(String key, String message) {
        assertEquals(Status.ERROR, rehearse(key(key)));
        assertTrue(told.toString().contains(message), told::toString);
    }
}
