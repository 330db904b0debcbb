package dev.grundy.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.render.Style;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    private final Session session = new Session();
    private final List<String> heard = new ArrayList<>();

    private Status run(String text) {
        heard.clear();
        return session.run(Source.of("test", text), new Listener() {
            @Override
            public void result(Result result) {
                heard.add(TextFormat.of(result, Style.PLAIN).strip());
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                heard.add(diagnostic.message());
            }
        });
    }

    @Test
    void aFailedInputChangesNothing() {
        run("let x = 1; game G = take <1>");
        assertEquals(Status.ERROR, run("let x = 2; game G = take <2>; let y = 3; 1 / 0"));
        run("x; grundy(G at 1)");
        assertEquals(List.of("1", "1"), heard);
        assertEquals(Status.ERROR, run("y"));
    }

    @Test
    void aGameDeclaredAgainHasNoneOfTheOldValues() {
        run("game G(n) { take 1 }; let old = G; grundy(G at 9)");
        run("game G(n) { take 1..3 }; grundy(G at 7); grundy(old at 7)");
        assertEquals(List.of("3", "1"), heard);
    }

    @Test
    void anEndlessSetSurvivesAFailureInItsRule() {
        run("let s = {k for k in 1.. if 1 / (k - 5) != 0}");
        assertEquals(Status.ERROR, run("7 in s"));
        assertEquals(Status.ERROR, run("7 in s"));
        run("4 in s");
        assertEquals(List.of("true"), heard);
    }
}
