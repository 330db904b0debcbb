package dev.grundy.cli.repl;

import static dev.grundy.cli.repl.ReplTest.assertShows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import dev.grundy.render.Style;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PlayTest {
    @Test
    void aWholeGameThatIsGivenAway() throws IOException {
        try (Sitting sitting = new Sitting(null, new Style(60, false, false))) {
            assertShows("part 2: Nim 3 ooo", sitting.enter("play Nim at (2, 3)"));
            assertShows("just one part", sitting.enter("(1, 1)"));
            assertShows("from Nim 3 you can move to 2, 1, 0", sitting.enter("take 4 from part 2"));
            assertShows("You can win: take 1 from part 2", sitting.enter("hint"));
            assertShows("The engine's move", sitting.enter("2 2"));
            assertShows("Nim at (2, 3)", sitting.enter("undo"));
            assertShows("leaving (1, 1)", sitting.enter("take 1 from part 1"));
            String end = sitting.enter("1");
            assertShows("The engine wins.", end);
            assertShows("You gave the win away at your move 1, from (2, 3) to (1, 3)", end);
            assertShows("leaving (2, 2)", end);
            assertTrue(end.lines().allMatch(line -> line.length() <= 60));
            assertTrue(sitting.raw().chars().allMatch(c -> c < 128));
            assertEquals("2", sitting.enter("1 + 1"));
        }
    }

    @Test
    void swappingTurnsALostGameIntoAWonOne() throws IOException {
        try (Sitting sitting = new Sitting()) {
            sitting.enter("play misere(Nim at (1, 1, 1))");
            sitting.enter("swap");
            assertShows("You have no move. You win!", sitting.enter("#1"));
        }
    }

    @Test
    void aMoveWithTwoReadingsIsRefused() throws IOException {
        try (Sitting sitting = new Sitting()) {
            sitting.enter("play take <1, 3, 4> at 7");
            String refusal = sitting.enter("3");
            assertShows("to leave 3, type `to 3`", refusal);
            assertShows("to leave 4, type `take 3`", refusal);
            assertShows("type `#2`", sitting.enter("2"));
            assertShows("You leave 3.", sitting.enter("to 3"));
            sitting.enter("play Nim at (3, 4, 5)");
            assertShows("could be 2 different moves", sitting.enter("take 1 from 3"));
            assertShows("You leave (3, 4, 4).", sitting.enter("take 1 from 5"));
        }
    }

    @Test
    void labelsSplitsAndVastHeaps() throws IOException {
        try (Sitting sitting = new Sitting()) {
            sitting.enter("game S(n) { move (1, n - 1) as \"chip off\" if n > 1 }; play S(6) + Nim(10^100)");
            assertShows("You leave ((1, 5), 1" + "0".repeat(100), sitting.enter("chip off"));
            sitting.enter("undo");
            assertShows("You leave (6, 2).", sitting.enter("take 10^100 - 2 from part 2"));
        }
    }

    @Test
    void aDrawEndsWhenThePositionComesRound() throws IOException {
        try (Sitting sitting = new Sitting()) {
            sitting.enter("play loopy(digraph { a -> b, c; b -> a; c -> d }) at a");
            assertShows("a draw", sitting.enter("b"));
            sitting.enter("play loopy(digraph { a -> b, c; b -> a; c -> d }) at a");
            assertShows("You gave the draw away at your move 1", sitting.enter("c"));
        }
    }

    @Test
    void outsideATerminalItIsAnError() {
        Run run = Run.code("play Nim at 3");
        assertEquals(2, run.status());
        assertShows("`play` needs a terminal", run.err());
    }
}
