package dev.grundy.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Plan;
import dev.grundy.planner.Trial;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** A session reaches files only through its platform's store. */
class BareFilesTest {
    private final BarePlatform platform = new BarePlatform();
    private final MemoryFiles files = platform.files();
    private final Session session = new Trial(Plan.PLAIN, platform).session(new Budget());

    @Test
    void aScriptReadsBesideItself() {
        files.put("course/a.game", "use \"more/b.game\"; let total = sum(data)")
                .put("course/more/b.game", "let data = numbers(\"../data.txt\")")
                .put("course/data.txt", "3 4 5");
        assertEquals("12\n", session.run("use \"course/a.game\"; total").text());
    }

    @Test
    void theDiskIsOutOfReach() {
        assertTrue(session.run("lines(\"pom.xml\")").text().startsWith("error: there is no file `pom.xml`"));
    }

    @Test
    void aCircleIsFoundUnderAnotherSpelling() {
        files.put("a.game", "use \"sub/../a.game\"");
        assertTrue(session.run("use \"a.game\"").text().startsWith("error: files cannot use each other in a circle"));
    }

    @Test
    void aCommandWritesToTheStore() {
        assertEquals(
                "wrote out/squares.csv\n",
                session.run("table n, n^2 for n in 2..3 to \"out/squares.csv\"").text());
        assertEquals(
                "n,n^2 2,4 3,9 ",
                new String(files.get("out/squares.csv"), StandardCharsets.UTF_8).replaceAll("\\s+", " "));
    }
}
