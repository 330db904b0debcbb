package dev.grundy.playground.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Stopped;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayedGameTest {
    private final Settings settings = Settings.standard();

    private PlayedGame start(String script) {
        List<PlayedGame> games = new ArrayList<>();
        Transcript run = new Session(settings, (statement, match, states) -> games.add(new PlayedGame(match, states)))
                .run(script);
        assertEquals(Status.OK, run.status(), run.text());
        return games.get(0);
    }

    private static Shown say(PlayedGame game, String line) {
        return Shown.of(game.act(line));
    }

    private static Set<String> spots(String names) {
        return new TreeSet<>(List.of(names.split("; ", -1)));
    }

    /** The columns are a script, some spots, what is said of the one move that they make, and its other marks. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            play Nim at 4 | chip 3 | leave 2 | chip 4
            play misere(Nim) at (3, 2) | part 2, chip 1 | leave (3, 0) | part 2, chip 2
            play take <1, 3> + Nim at (4, 4) | part 1: take {1, 3}, chip 2 | leave (1, 4) | part 1: take {1, 3}, chip 3; part 1: take {1, 3}, chip 4
            play Nim at (10^30, 2) | part 2, chip 2 | leave (1000000000000000000000000000000, 1) |
            play Kayles at 7 | chip 5; chip 6 | leave (1, 4) |
            play Kayles at 7 | chip 1 | leave 6 |
            play Kayles at 7 | chip 4 | leave (3, 3) |
            play DawsonsChess at 6 | chip 2; chip 3; chip 4 | leave (1, 2) |
            play Grundy at 5 | chip 4 | leave (2, 3) | chip 5
            play Wythoff(3, 5) | column 1, row 3 | leave (1, 3) |
            play Wythoff(3, 5) | column 3, row 0 | leave (3, 0) |
            play Wythoff(40, 2) | x, chip 40; y, chip 2 | leave (39, 1) |
            play FibonacciNim(10, 9) | n, chip 9 | leave (8, 4) | n, chip 10
            play Moore(2) at [1, 2, 3] | heap 1, chip 1; heap 3, chip 3 | take 1 from heap 1 and 1 from heap 3 |
            play Staircase([1, 0, 2]) | step 2, chip 1 | move 2 from step 2 | step 2, chip 2
            play selective(Nim) at (2, 3) | heap 1, chip 2; heap 2, chip 3 | leave (1, 2) |
            game G(S) { move {y for y in S if y % x != 0} as x for x in S }; play G({2, 3, 4}) | place 2, token | leave {3} | place 4, token
            play SilverDollar([1, 4]) | place 4, token; place 2 | slide 4 to 2 |
            play Chomp([3, 3, 1]) | b1 | eat b1 | b2; c1; c2
            play Cram({(2, 3), (2, 4), (3, 3)}) | d3; d4 | cover d3, d4 |
            play coins(MockTurtles) at "THTH" | place 1, tails; place 4, heads | turn coins 1, 4 |
            play coins(Ruler) at {2, 4} | place 3, tails; place 4, heads | turn coins 3, 4 |
            play coins(Rugs) at ["TT", "TH"] | column 1, row 2, tails; column 2, row 2, heads | turn coins (2, 1), (2, 2) |
            play coins(TurningCorners) at {(1, 2)} | column 1, row 0, tails; column 2, row 0, tails; column 1, row 1, tails; column 2, row 1, heads | turn coins (0, 1), (0, 2), (1, 1), (1, 2) |
            play Ruler at 3 | place 2, tails; place 3, heads | turn coins 2, 3 |
            play Hackenbush([(0, 1), (1, 2), (2, 2), (0, 3)]) | edge from 1 to 2 | cut 1-2 | edge from 2 to 2; vertex 2
            play NodeKayles(path(4)) | vertex 1 | take vertex 1 | vertex 2; edge from 1 to 2; edge from 2 to 3
            play ArcKayles(path(3)) | edge from 2 to 3 | take edge 2-3 | edge from 1 to 2; vertex 1; vertex 2; vertex 3
            play Geography(path(4), 2) | vertex 3 | go to 3 |
            play digraph {a -> b; a -> c; b -> c} at (a, b) | part 1, vertex c | leave ("c", "b") |
            game G(a, b) { move (a - 1, b + 1) if a > 0; move (a, b - 2) if b > 1 }; play G(2, 3) | b, chip 2 | leave (2, 1) | b, chip 3
            game G(s) { move put(s, i, 0) as "pin" for i in indices(s) if s[i] == 1 }; play G([1, 0, 1, 1]) | place 2, 1 | leave [1, 0, 0, 1] |
            game G(free) { move free - {(r, c)} as (c, r) for (r, c) in free }; play G(board(2, 2)) | b1 | play a2 |
            """)
    void spotsMakeTheirMove(String script, String picks, String said, String others) {
        PlayedGame game = start(script);
        Shown turn = say(game, "");
        List<String> lines = new ArrayList<>();
        List<Set<String>> offered = new ArrayList<>();
        for (Shown move : turn.moves()) {
            for (Shown way : move.get("ways").items()) {
                offered.add(turn.names(way.get("picks")));
                if (turn.names(way.get("picks")).equals(spots(picks))) {
                    assertEquals(spots(others == null ? picks : picks + "; " + others), turn.names(way.get("marks")));
                    lines.add(move.text("line"));
                }
            }
        }
        assertEquals(1, lines.size(), offered::toString);
        String told = say(game, lines.get(0)).remarks().get(0);
        assertEquals("You " + said + ".", told);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Nim at (3, 4, 5)",
                "misere(Kayles) at 13",
                "Lasker + Grundy + Wythoff at (7, 8, (4, 6))",
                "Chomp([4, 4, 3])",
                "Cram(board(3, 4))",
                "coins(Turnips) at \"THHTHTH\"",
                "Rugs(3, 3)",
                "TurningCorners(2, 3)",
                "Hackenbush([(0, 0), (0, 1), (1, 2), (0, 1), (2, 1), (2, 3), (3, 3), (3, 3)])",
                "NodeKayles(grid(2, 4))",
                "Geography(cycle(6), 1)",
                "loopy(digraph {a -> b; b -> a; b -> b; b -> c; c -> d; e}) at (a, c)"
            })
    void anyGameIsPlayedOutOnTheTableAndAgainAlike(String position) {
        PlayedGame game = start("play " + position);
        PlayedGame replayed = start("play " + position);
        Random random = new Random(1);
        for (String line = ""; ; ) {
            String json = game.act(line);
            assertEquals(json, replayed.act(line));
            Shown turn = Shown.of(json);
            if (turn.text("over").equals("true")) {
                assertEquals(List.of(), turn.moves());
                return;
            }
            assertEquals("all", turn.get("choice").text("onTable"), turn.text("title"));
            assertEquals(line.isEmpty(), turn.get("reply").get("marks").items().isEmpty());
            line = turn.moves().get(random.nextInt(turn.moves().size())).text("line");
        }
    }

    @Test
    void aHintMarksTheWinningMoveAndAReplyItsOwn() {
        PlayedGame game = start("play Nim at (3, 4, 5)");
        Shown hint = say(game, "hint");
        assertEquals(spots("part 1, chip 2; part 1, chip 3"), hint.names(hint.get("hint")));
        Shown reply = say(game, "take 3 from part 1").get("reply");
        assertEquals(spots("part 3, chip 5"), reply.names(reply.get("marks")));
    }

    @Test
    void aLostGameTellsTheSlipAndCanBeTakenBack() {
        PlayedGame game = start("play misere(Nim) at 3");
        assertEquals("The player who cannot move wins.", say(game, "").text("rule"));
        Shown end = say(game, "take 3");
        assertEquals("The engine has no move. The engine wins.", end.remarks().get(1));
        assertTrue(end.remarks().get(2).startsWith("You gave the win away at your move 1, from 3 to 0."));
        assertEquals(end.remarks().subList(1, 3), say(game, "swap").remarks());
        Shown back = say(game, "undo");
        assertEquals(List.of("false", "false"), List.of(back.text("over"), back.text("canUndo")));
        assertEquals(3, back.moves().size());
    }

    @Test
    void aMoveForAnotherPositionIsRefused() {
        PlayedGame game = start("play Chomp([4, 4, 4])");
        String line = say(game, "").moves().get(0).text("line");
        String title = say(game, "eat d3").text("title");
        Shown refused = say(game, line);
        assertEquals("refusal", refused.get("remarks").items().get(0).text("kind"));
        assertEquals(title, refused.text("title"));
    }

    @Test
    void aVastHeapIsTypedAndItsNumbersAreThoseOfThePrompt() {
        PlayedGame game = start("play Nim at (2, 10^9, 1)");
        Shown turn = say(game, "");
        assertEquals("some", turn.get("choice").text("onTable"));
        assertEquals("1,000,000,003 moves", turn.get("choice").text("count"));
        assertEquals("3", turn.moves().get(2).text("number"));
        assertEquals("", turn.moves().get(turn.moves().size() - 1).text("number"));
        assertEquals("You leave (2, 999999999, 1).", say(game, "#3").remarks().get(0));
        game.act("undo");
        assertEquals("You leave (2, 3, 1).", say(game, "(2, 3, 1)").remarks().get(0));
    }

    @Test
    void aPartWithTooManyMovesHasNoSpotsThatCouldMislead() {
        Shown turn = say(start("play coins(TurnUpTo(9)) at {16}"), "");
        assertEquals("none", turn.get("choice").text("onTable"));
        assertFalse(turn.get("choice").text("unlisted").isEmpty());
    }

    @Test
    void aLineThatIsStoppedChangesNothing() {
        PlayedGame game = start("play Nim at (3, 4, 5)");
        String before = game.act("");
        settings.budget().interrupt();
        assertThrows(Stopped.class, () -> game.act("#1"));
        settings.budget().renew();
        assertEquals(before, game.act(""));
    }
}
