package dev.grundy.method.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Trial;
import dev.grundy.session.Session;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards against the plain solver, on random rules: the same values, outcomes, moves and errors. */
class BoardsTest {
    private static final int GAMES = Integer.getInteger("fuzz.games", 16);
    private static final Trial BOARDS = Trial.eager(Boards.class::isInstance);

    /** Outcomes come first, so that values meet what those searches left in the memo. */
    private static final String QUESTIONS = """

            let states = [%s]
            print outcome(G at s), outcome(misere(G) at s) for s in states
            print grundy(G at s), grundy(misere(G) at s), winning_moves(G at s) for s in states
            """;

    /** The method must do all the work for some share of the games. */
    private static void compare(Function<RandomBoards, RandomBoards.Sample> family, double share) {
        int taken = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            RandomBoards.Sample sample = family.apply(new RandomBoards(seed));
            String script = sample.game() + QUESTIONS.formatted(String.join(", ", sample.states()));
            Transcript plain = Trial.PLAIN.run(script);
            boolean isOk = plain.status() == Status.OK;
            assertTrue(isOk || plain.text().contains("while") || plain.text().contains("cycle"), plain.text());
            Session session = BOARDS.session(new Budget());
            assertEquals(withoutHelp(plain), withoutHelp(session.run(script)), script);
            taken += isOk && Trial.optionsListed(session, "G") == 0 ? 1 : 0;
        }
        assertTrue(taken >= share * GAMES, "the method was taken for only " + taken + " games");
    }

    /** One hint depends on whether the evaluator has run yet, as it always has outside these trials. */
    private static String withoutHelp(Transcript transcript) {
        return transcript.text().replaceAll(" *= help: a list is one value.*\n", "");
    }

    @Test
    void shrinkingSets() {
        compare(RandomBoards::shrinking, 0.7);
        compare(RandomBoards::filtered, 0.7);
    }

    @Test
    void growingSets() {
        compare(RandomBoards::growing, 0.7);
    }

    @Test
    void cellsThatComeBack() {
        compare(RandomBoards::returning, 0.5);
    }

    @Test
    void strings() {
        compare(RandomBoards::strings, 0.6);
    }

    @Test
    void lists() {
        compare(RandomBoards::lists, 0.4);
        compare(RandomBoards::sublists, 0.3);
    }

    @Test
    void coordinatesBesideASet() {
        compare(RandomBoards::tokens, 0.6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move s - {x, x + 1} for x in s if x + 1 in s                | true  | true
            move s - {x, x + 1} for x in s if x + 1 in s or x == 2      | true  | false
            move s - {x} for x in s if len(s) > 4                       | false | true
            """)
    void piecesAndSymmetriesComeFromTheRules(String rule, boolean hasPieces, boolean isSymmetric) {
        String report = BOARDS.ok("game G(s) { " + rule + " }; sum G({1..9})");
        assertTrue(report.contains("on bits"), report);
        assertEquals(hasPieces, report.contains("piece by piece"), report);
        assertEquals(isSymmetric, report.contains("symmetries"), report);
    }

    /** From the right, the roots of 3 would cancel before they met the root of 2. */
    @Test
    void aSumFailsInTheOrderThatItIsWritten() {
        Transcript result = BOARDS.run("""
                game G(s) { move s - {i} for i in s let r = if len(s) == 2 then sqrt(3) else 0 if sum([sqrt(2), r, -r]) > 0 }
                grundy(G({1..4}))
                """);
        assertTrue(result.text().contains("cannot hold both"), result.text());
    }

    @Test
    void aSmallQuestionStaysWithTheEvaluator() {
        assertFalse(Trial.STANDARD.ok("sum Cram(board(2, 3))").contains("on bits"));
    }

    /** A row of n pins is Nim where any run may go from its left end, so values pass what a mask holds. */
    @Test
    void largeValues() {
        assertEquals(
                "70 129\n",
                BOARDS.ok("game G(s) { move {y for y in s if y > x} for x in s }\n"
                        + "print grundy(G({1..70})), grundy(G({1..129}))"));
    }
}
