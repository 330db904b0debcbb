package dev.grundy.method.sieve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import dev.grundy.engine.Budget;
import dev.grundy.planner.Trial;
import dev.grundy.session.Session;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The sieve against the plain solver and against theorems: the same P-positions, and the same errors. */
class SievesTest {
    private static final int GAMES = Integer.getInteger("fuzz.games", 24);
    private static final Trial SIEVED = Trial.eager(Sieves.class::isInstance);

    private static final String[] ONE_HEAP = {
        "take k^2 for k in 1..isqrt(n)",
        "take k for k in #0..n by 1#",
        "take k for k in 1..n if k mod 7# == 3",
        "take #, 6#, 12#",
        "move a for a in 0..n - 1 if is_square(n - a + ?)",
        "move a for a in n - 7#..0 by -#",
        "move a for a in max(?, n - 7#)..n - 6#",
        "take 2^k + ? for k in 0..bit_length(n)",
        "take # if n mod 3 == ?",
        "take 7# if n > 9#",
        "take 1..# if popcount(n) > 3",
        "take k for k in 1..n if k mod 9 == # if (n xor 5) mod 4 == ?",
        "take 1..n/9",
        "take 1 + 9 // (1# - k) for k in 1..isqrt(n)",
        "take 1 if 7 // (n - 1#0) > 0",
        "move n - k for k in ?..#"
    };

    private static final String[] TWO_PILES = {
        "move (x - k, y) for k in 1..x",
        "move (x, 0..y - #)",
        "move (a, y - x + a) for a in max(x - y + ?, 0)..x - 1",
        "move (x - k, y - #k) for k in 1..x",
        "move (x - k, y - k - ?) for k in min(x, y)..1 by -1",
        "move (x - 2k, y - 1) for k in 0..x if k > ?",
        "move (x, y - k) for k in 1..y if k mod 3 == ?",
        "move (x - 1, y - k) for k in #..y by #",
        "move (a, b) for a in 0..x - 1 for b in 0..y if (x - a) - (y - b) in 0..?",
        "move (x - a, y - b) for a in #..x by 2 for b in 3#..y by #",
        "move (x - a, y - b) for a in 0..x for b in 0..2 * a if a > 7",
        "move (x - #, y - ?)",
        "move (x - ?, y - 6#)",
        "move (x - k^2, y - ?) for k in 1..isqrt(x)",
        "move (x - k, y) for k in 1..x if x > y // 4",
        "move (x, y - k) for k in 1..y if odd(x)",
        "move (x - 1, y - 1) if y > 0 and x mod y == ?",
        "move (x - 1, y - 1) if x mod y == ?",
        "move (x - 1, y + 1)",
        "move (x - ?, y)"
    };

    private static final String[] THREE_PILES = {
        "move (x - a * k, y - b * k, z - c * k) for k in 1..max(x, y, z) for a in 0..1 for b in 0..1 for c in 0..1"
                + " if a + b + c == 1 + ?",
        "move (x - a, y - b, z) for a in 0..x for b in 0..y if a + b > ?",
        "move (x, a, b) for a in 0..y for b in 0..z if a != y or b != z",
        "move (x - a, y - a - b, z - b - c) for a in 1..x for b in 0..y for c in 0..z by #",
        "move (x - k, y, z - k) for k in 1..min([x, z]) if y != #",
        "move (x, y, z - k) for k in 1..#",
        "move (x - ?, y - 1, z - #)"
    };

    private static final String[] TRANSFERS = {
        "move (x - k, y + k, z) for k in 1..x",
        "move (x, y - k, z + k) for k in 1..y if k mod 3 != ?",
        "move (x, y - 2k, z + k + ?) for k in 1..y",
        "move (x + k, y - 2k, z) for k in 1..y // 2",
        "move (x + 1, y - #, z - k) for k in 1..z if odd(x + y)",
        "move (a, y + x - a, z) for a in 0..x - #",
        "move (x - 2, y + 1, z + ?)",
        "move (x, y + 1, z - 2)",
        "move (x, y, z - k) for k in 1..z",
        "move (x - 1, y, z + 1) if 5 // (z - 1#) < 9"
    };

    /** Joins some rules, and fills each {@code #} with a digit from 1 to 5 and each {@code ?} with one from 0 to 2. */
    private static String pick(Random random, int most, String... choices) {
        return random.ints(1 + random.nextInt(most), 0, choices.length)
                .mapToObj(i -> choices[i])
                .collect(Collectors.joining("; "))
                .chars()
                .map(c -> c == '#' ? '1' + random.nextInt(5) : c == '?' ? '0' + random.nextInt(3) : c)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Compares random games with the plain solver, and asserts that half of them needed no search. */
    private static void compare(String[] heads, String[] rules, String... questions) {
        int sieved = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            String game = "game G" + pick(random, 1, heads) + " { " + pick(random, 3, rules) + " }\n";
            String script = game + String.join("\n", questions).replace("@", seed % 4 == 3 ? "misere(G)" : "G");
            Session session = (seed % 3 == 0 ? SIEVED.bare() : SIEVED).session(new Budget());
            Transcript fast = session.run(script);
            assertEquals(Trial.PLAIN.run(script), fast, script);
            sieved += fast.status() == Status.OK && Trial.optionsListed(session, "G") == 0 ? 1 : 0;
        }
        assertTrue(sieved >= 0.4 * GAMES, "only " + sieved + " games were sieved");
    }

    @Test
    void oneHeap() {
        compare(
                new String[] {"(n)", "(n)", "(n) where n mod 50 != 1#"},
                ONE_HEAP,
                "print [wins(@ at n) for n in 0..300 by 50]",
                "print p_positions(@ at 0..400), p_positions(@ at 390..7 by -3)");
    }

    @Test
    void twoPiles() {
        compare(
                new String[] {"(x, y)", "(x, y)", "(x, y) where x + y != 1#", "(x, y) where x <= y + #"},
                TWO_PILES,
                "print p_positions(@ at (0..3, 0..20)), p_positions(@ at (17..0 by -1, 0..80))",
                "print winning_moves(@ at (16, 70)), outcome(@ at (2, 140))");
    }

    @Test
    void threePiles() {
        compare(
                new String[] {"(x, y, z)", "(x, y, z)", "(x, y, z) where x + y + z != 1#"},
                THREE_PILES,
                "print p_positions(@ at (0..8, 0..9, 0..9)), p_positions(@ at (1, 0..2 by 2, 60..70))");
    }

    @Test
    void movesThatAddToAPile() {
        compare(
                new String[] {"(x, y, z)", "(x, y, z)", "(x, y, z) where x + 2y + z != 1#"},
                TRANSFERS,
                "print p_positions(G at (0..4, 0..5, 0..7)), p_positions(G at (0..1, 1, 60..66))",
                "print winning_moves(G at (5, 4, 3))");
    }

    /** Alice and Brown, from AtCoder Regular Contest 072: a state is P just if its piles differ by at most 1. */
    @Test
    void takingTwoAndGivingOne() {
        Session session = SIEVED.session(new Budget());
        Transcript checked = session.run("""
                game G(x, y) { move (x - 2k, y + k) for k in 1..x // 2; move (x + k, y - 2k) for k in 1..y // 2 }
                check p_positions(G at (0..300, 0..301)) == [(x, y) for x in 0..300 for y in max(0, x - 1)..x + 1]""");
        assertEquals(Status.OK, checked.status(), checked.text());
        assertEquals(0, Trial.optionsListed(session, "G"));
    }

    /** Wythoff's pairs are the floors of n times the golden ratio and its square. */
    @Test
    void wythoffsPairs() {
        SIEVED.ok("""
                let pairs = [((n + isqrt(5 * n^2)) // 2, (3n + isqrt(5 * n^2)) // 2) for n in 0..5000]
                let found = p_positions(Wythoff at (0..9000, 0..9000))
                check [(x, y) for (x, y) in found if x <= y] == [(x, y) for (x, y) in pairs if y <= 9000]""");
    }

    /** A row of several segments. The values come from the table of a subtraction game. */
    @Test
    void aLongRow() {
        String game = "game G = take {k^3 for k in 1..}; ";
        assertEquals(
                Trial.STANDARD.ok(game + "sum(n for n in 0..600_000 if grundy(G at n) == 0)"),
                SIEVED.ok(game + "sum(p_positions(G at 0..600_000))"));
    }

    @Test
    void aSieveHonoursTheTimeLimit() {
        assertTrue(Run.of("--time-limit", "0.3", "-e", "len(p_positions(Wythoff at (0..10^6, 0..10^6)))")
                .err()
                .contains("time limit"));
    }
}
