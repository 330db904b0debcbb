package dev.grundy.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.lang.syntax.Stmt;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the compiler cannot check: that a command's shape agrees with its line in the table of commands. */
class CommandsTest {
    static Stream<Stmt.Verb> verbsThatWrite() {
        return Stmt.Verb.withWords().stream().filter(Stmt.Verb::hasDestination);
    }

    @ParameterizedTest
    @MethodSource("verbsThatWrite")
    void aCommandThatAcceptsAFileNameDoesNotIgnoreIt(Stmt.Verb verb) {
        Transcript transcript = new Session().run(verb.example() + " to \"a.unknown\"");
        assertEquals(Status.ERROR, transcript.status());
        assertTrue(transcript.text().contains("`" + verb.word() + "` cannot write a file named"), transcript.text());
    }
}
