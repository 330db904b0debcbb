package dev.grundy.run.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Component;
import dev.grundy.engine.Solver;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.method.Claim;
import dev.grundy.model.game.States;
import dev.grundy.model.game.View;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Equality;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.planner.Plan;
import dev.grundy.planner.Planner;
import dev.grundy.planner.Trial;
import dev.grundy.question.Questions;
import dev.grundy.run.builtin.Environment;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.run.eval.Interpreter;
import dev.grundy.session.Platform;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the provers are told, against what the evaluator does on small numbers. */
class StatedLoweringTest {
    private static final String HELPERS = """
            let tail(m) = bit_and(m, m xor (m + 1))
            let early(n) = late(n) + 1
            let late(n) = 2n
            let ones(n) = if n == 0 then 0 else n mod 2 + ones(n // 2)
            let digit_sum(n, base) = if n == 0 then 0 else n mod base + digit_sum(n // base, base)
            let counted(n, so_far) = if n == 0 then so_far else counted(n // 2, so_far + 1)
            let is_even(n) = n == 0 or is_odd(n - 1)
            let is_odd(n) = n != 0 and is_even(n - 1)
            let winner(n) = if n == 0 then P else if winner(n - 1) == P then N else P
            let faulty(n) = if n == 0 then 0 else (let unused = 1 // (n - 3); faulty(n - 1))
            let second(a, b) = b
            let powers = {2^k for k in 0..}
            let scaled(m) = {m * 3^k for k in 0..}
            """;

    /** A script whose declarations have run. */
    private record Script(Interpreter interpreter, Unit last) {
        static Script of(String text) {
            Platform platform = Trial.PLAIN.platform();
            FileAccess files = new FileAccess(platform.files(), true, InputStream.nullInputStream());
            Program program =
                    Resolver.resolve(Source.of("test", HELPERS + text), new Scope(), new StandardPrelude(), files);
            assertEquals(List.of(), program.errors());
            Planner planner = new Planner(Plan.PLAIN, new Budget(), platform.backEnd(), platform.smtSolver());
            Interpreter interpreter = new Interpreter(new Environment(new Questions(planner), files));
            program.units().forEach(interpreter::prepare);
            program.units().forEach(interpreter::declare);
            return new Script(interpreter, program.units().get(program.units().size() - 1));
        }

        Stmt.Command command() {
            return (Stmt.Command) last.statement();
        }

        List<ClaimLowering.Instance> lowered() {
            return ClaimLowering.lower(last, interpreter, interpreter.questions());
        }

        /** "true", "false", "no case" or "error", where the {@code for} clauses have these items. */
        String verdict(List<Value> items) {
            Evaluator evaluator = interpreter.evaluator(last);
            Value[] frame = evaluator.newFrame();
            Iterator<Value> next = items.iterator();
            try {
                for (Clause clause : command().clauses()) {
                    if (clause instanceof Clause.For loop) {
                        Value item = next.next();
                        if (!Equality.contains(
                                evaluator.compile(loop.collection()).run(frame), item)) {
                            return "no case";
                        }
                        evaluator.bind(loop.pattern(), item, frame);
                    } else if (!evaluator
                            .cases(List.of(clause))
                            .open(frame, Cases.Purpose.SEARCH)
                            .advance()) {
                        return "no case";
                    }
                }
                return Spelling.of(
                        evaluator.compile(command().operands().get(0)).run(frame));
            } catch (Problem problem) {
                return "error";
            }
        }
    }

    private static List<List<BigInteger>> box(int dimensions, int side) {
        return dimensions == 0
                ? List.of(List.of())
                : box(dimensions - 1, side).stream()
                        .flatMap(start -> IntStream.range(0, side)
                                .mapToObj(i -> Stream.concat(start.stream(), Stream.of(BigInteger.valueOf(i)))
                                        .toList()))
                        .toList();
    }

    private static BruteForce at(Claim claim, List<BigInteger> values) {
        BruteForce here = new BruteForce(Map.of(), claim.questions());
        for (int i = 0; i < values.size(); i++) {
            here = here.with(claim.variables().get(i), values.get(i));
        }
        return here;
    }

    /** The engine, playing the games that a view shows, finds the value that its stated rules give. */
    private static void assertSameValue(Claim.Question question, Claim claim, List<BigInteger> values) {
        if (question.game() instanceof View view && Set.of("true", "false").contains(verdict(claim, values))) {
            BruteForce here = at(claim, values);
            Value state = States.of(
                    question.state().stream().map(here::of).map(Whole::of).toList());
            assertTrue(view.admits(state));
            assertEquals(
                    Whole.of(here.of(question.answer())),
                    question.convention().value(new Solver(new Budget(), true), List.of(new Component<>(view, state))));
        }
    }

    private static String verdict(Claim claim, List<BigInteger> values) {
        BruteForce here = at(claim, values);
        try {
            claim.computed().forEach(here::of);
            return here.holds(claim.given()) ? String.valueOf(here.holds(claim.holds())) : "no case";
        } catch (BruteForce.Fails fails) {
            return "error";
        }
    }

    private static int side(int dimensions) {
        return dimensions == 1 ? 18 : dimensions == 2 ? 7 : dimensions == 3 ? 4 : 3;
    }

    /** Each row is the text after {@code prove}, perhaps after declarations and a bar. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bit_length(tail(bit_or(x, y))) == 1 for x in 0.. for y in 0..",
                "second(1 // (n - 2), n) < 5 for n in 0..",
                "(let m = (n - 3) xor 1; n < 9) for n in 0..",
                "fib(n - 1) + 2^(n // 2) < early(n) for n in 0..",
                "n + 1 in powers for n in 0..",
                "n / 2 in powers for n in 0..",
                "n in {fib(k) for k in 2..} for n in 1..",
                "n in {3k for k in 0.. if odd(k)} + {4} - {9} for n in 0..",
                "n in primes for n in 0..",
                "n in {2^k for k in 0..n // 4} for n in 0..",
                "n in {2^a + 2^b for a in 0..n // 4 for b in 0..a} for n in 0..",
                "n in scaled(m) for m in 1.. for n in 0..",
                "n in {abs(k - 3) for k in 0..} for n in 0..",
                "n in {k + 6 // (5 - k) for k in 0..} for n in 0..",
                "n in {0, m..m + 2} - {3, m + 1} for m in 0.. for n in 0..",
                "n in {k for k in m.. if odd(popcount(k))} for m in 0.. for n in 0..",
                "(x, y) in {(k, 2^k) for k in 0..} for x in 0.. for y in 0..",
                "x < y - 1 for (x, y) in {(k, 2^k) for k in 0..}",
                "n mod 3 == 1 for n in powers",
                "n > 3 for n in {2, 4, ...} - {6} + {1}",
                "d < 3 for n in 0.. for d in divisors(n)",
                "odd(n) and any(k * k >= n for k in 0..) for n in 0..",
                "all(k != 4 for k in 0..n by 2) for n in 0..",
                "all(second(1 // (k - 5), true) for k in 0..n) for n in 0..",
                "ones(n) == digit_sum(n, 3) for n in 0..",
                "counted(n, 0) == 3 for n in 0..",
                "is_even(n) and winner(n // 2) == P for n in 0..",
                "faulty(n) == 0 for n in 0..",
                "all(second(faulty(k), true) for k in 0..n by 2) for n in 0..",
                "any(outcome(Wythoff(x mod 6, y)) == P for y in 0..x mod 6) for x in 0..",
                "all(second(grundy(Nim at 3 - y), true) for y in 0..x) for x in 0..",
                "count(y for y in 0..x if wins(take <1, 2> at y)) == 2 for x in 0..",
                "grundy(Ruler at n) in {2^k for k in 1..} for n in 0..",
                "valuation(n) == valuation(n + 1, 3) for n in 0..",
                "min(zeckendorf(n)) + len(zeckendorf(n)) == 3 for n in 0..",
                "max(zeckendorf(n)) == last(zeckendorf(n - 1)) + 1 for n in 1..",
                "floor(sqrt((n - 1) / 2)) == ceil(sqrt(n / 3)) for n in 0..",
                "n in {1.. by 3, 3.. by 5} for n in 0..",
                "zeckendorf(n)[0] == first([n, 1]) for n in 1..",
                "floor(n / (m - 2)) + ceil(n / (3 - m)) == 1 for m in 0.. for n in 0..",
                "(x, y) in {(floor(n * phi), floor(n * phi^2)) for n in 0..} for x in 0.. for y in 0..",
                "game G(n) { take 1..n / phi } | wins(G at n) for n in 0..",
                "sorted([a, b, c])[1] == max([a, b]) for a in 0.. for b in 0.. for c in 0..",
                "[1, n, 3][m] == sum([n, 1]) - 1 for m in 0.. for n in 0..",
                "game UpTo(m) = take <1..m> | grundy(UpTo(m) at n) == 1 for m in 1.. for n in 0..",
                "wins(take <1..m> at n) for m in 0.. for n in 0..",
                "wins(misere(take {1..m}) at n) for m in 0.. for n in 0..",
                "wins(take <a..b> at n) for a in 0.. for b in 0.. for n in 0..",
                "wins(take <1, k, k + 1> at n) for k in 0.. for n in 0..",
                "wins(take ({1..} - {k}) at n) for k in 0.. for n in 0..",
                "wins(take {j^2 - k for j in 1..3} at n) for k in 0.. for n in 0..",
                "wins(take <a, b> at n) for a in 1..2 for b in 1.. for n in 0..",
                "game M(m) = misere(take <1..6 // m>) | wins(M(m) at n) for m in 0.. for n in 0..",
                "game U(m) = take <1..m> | wins(U(n + 1) + Nim at (x, n)) for n in 0.. for x in 0..",
                "game U(m) = take <1..m> | wins(G at (x, y)) for m in 0.. let G = U(m) for x in 0.. for y in 0..",
                "n < 2 for n in 0.. let G = take <n - 1>",
                "game K(k) at n where n != k { take 1..k; move (1, n - 2) if n > 2 } | wins(K(k)(n)) for k in 0.. for n in 0..",
                "game W(k) at (x, y) { move (x - j, y - k) for j in 0..x if j + k > 0 } | wins(W(k) at (x, y)) for k in 0.. for x in 0.. for y in 0..",
                "wins(Chomp([a, b])) for a in 0.. for b in 0..",
                "grundy(Chomp([a, b, c])) == 2 for a in 0.. for b in 0.. for c in 0..",
                "wins(misere(Chomp) at [a, b]) for a in 1.. for b in 0..a",
                "grundy(SilverDollar([a, b + 1, c + 2])) == 1 for a in 0.. for b in 0.. for c in 0..",
                "wins(Staircase([a, b, c])) for a in 0.. for b in 0.. for c in 0..",
                "wins(Moore(2) at [a, b, c]) for a in 0.. for b in 0.. for c in 0..",
                "game G(s) { move sorted(put(s, i, v)) for i in indices(s) for v in 0..s[i] - 1 if v not in s } | wins(G([a, b, c])) for a in 0.. for b in 0.. for c in 0..",
                "game G(s) { move s[0..i - 1] + [s[i] - 1] + s[i + 1..] for i in 0..len(s) - 1 if sum(s) > 1 } | wins(G([a, b])) for a in 0.. for b in 0..",
                "game G(s) { move drop(s, i) for i in indices(s) if s[i] == max(s) and s[i] > 0 } | wins(G([a, b])) for a in 0.. for b in 0..",
                "wins(misere(Nim) at (a, b, c)) for a in 0.. for b in 0.. for c in 0..",
                "grundy(misere(Wythoff(a, b) + *c)) == 1 for a in 0.. for b in 0.. for c in 0..",
                "wins(misere(take <1..m>) at [a, b]) for m in 1.. for a in 0.. for b in 0..",
            })
    void aClaimMeansWhatItSays(String row) {
        Script script = Script.of(row.contains("|") ? row.replace("|", "\nprove") : "prove " + row);
        Set<String> verdicts = new HashSet<>();
        for (ClaimLowering.Instance instance : script.lowered()) {
            int dimensions = instance.claim().variables().size();
            for (List<BigInteger> values : box(dimensions, side(dimensions))) {
                String verdict = script.verdict(instance.items(values));
                assertEquals(verdict, verdict(instance.claim(), values), () -> "at " + values);
                verdicts.add(verdict);
                instance.claim().questions().forEach(question -> assertSameValue(question, instance.claim(), values));
            }
        }
        assertTrue(verdicts.contains("error") || verdicts.containsAll(Set.of("true", "false")), verdicts::toString);
    }

    private static String irrational(Random random, int depth, String root) {
        if (depth == 0) {
            return List.of("x", "y", "2", "(1/3)", root, root, "(1 - " + root + ")")
                    .get(random.nextInt(7));
        }
        String a = irrational(random, depth - 1, root);
        String b = irrational(random, random.nextInt(depth), root);
        return List.of(
                        "(A + B)",
                        "(A - B)",
                        "(A * B)",
                        "(A * B)",
                        "(A / R)",
                        "(A // R)",
                        "(-A)",
                        "(A^2)",
                        "floor(A)",
                        "ceil(A)",
                        "abs(A)",
                        "min(A, B)",
                        "max(A, B)")
                .get(random.nextInt(13))
                .replace("R", root)
                .replace("A", a)
                .replace("B", b);
    }

    @Test
    void rootsAreRoundedAndComparedExactly() {
        Random random = new Random(5);
        for (int i = 0; i < 60; i++) {
            String root = List.of("phi", "sqrt(2)", "sqrt(27/4)").get(i % 3);
            String claim = irrational(random, 2, root)
                    + List.of(" < ", " <= ", " == ", " >= ").get(i % 4) + "x * " + irrational(random, 1, root)
                    + " for x in 0.. for y in 0..";
            Script script = Script.of("prove " + claim);
            ClaimLowering.Instance instance = script.lowered().get(0);
            for (List<BigInteger> values : box(2, 4)) {
                assertEquals(script.verdict(instance.items(values)), verdict(instance.claim(), values), claim + values);
            }
        }
    }

    /** The questions of an endless search are asked up to a further variable. */
    @Test
    void anEndlessSearchDemandsEveryState() {
        Claim claim = Script.of("prove any(wins(Nim at x + 5 - y) or y == 1 for y in 0..) for x in 0..")
                .lowered()
                .get(0)
                .claim();
        assertEquals("true", verdict(claim, List.of(BigInteger.ZERO, BigInteger.valueOf(5))));
        assertEquals("error", verdict(claim, List.of(BigInteger.ZERO, BigInteger.valueOf(6))));
    }

    /** Here [1] has a move that [1, 0] lacks, so no zero may stand for an item that is gone. */
    @Test
    void zerosThatMatterAreAnError() {
        Claim claim = Script.of("""
                        game G(s) { move drop(s, 0) if len(s) == 2 and s[1] > 0; move [0] if len(s) == 1 and s[0] > 0 }
                        prove wins(G([a, b])) for a in 0.. for b in 0..""").lowered().get(0).claim();
        assertEquals("error", verdict(claim, List.of(BigInteger.ONE, BigInteger.ONE)));
    }

    /** The evaluator refuses each of these, at least for some numbers. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "all(k >= n for k in n..) for n in 0..",
                "n in {a + b for a in 0..n for b in 0..} for n in 0..",
                "n in {n..} + powers for n in 0..",
                "wins(take m at n) for m in 1.. for n in 0..",
                "n * sqrt(2) + n * sqrt(3) > 0 for n in 0..",
            })
    void anErrorHasNoForm(String row) {
        assertThrows(GaveUp.class, Script.of("prove " + row)::lowered);
    }

    /** Each row is a game, perhaps after declarations and a bar. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Wythoff",
                "FibonacciNim",
                "Lasker",
                "Ruler",
                "MockTurtles",
                "Euclid",
                "Grunt",
                "TurningCorners",
                "Squares",
                "take {4^k for k in 0..}",
                "take ({fib(k) for k in 2..} - {2} + {4})",
                "take primes",
                "octal \"4.[3]\"",
                "octal \"4!.12[70]\"",
                "game G(n) { take d for d in divisors(n) } | G",
                "game G(n) { take powers; take {3^k for k in 1..n} } | G",
                "game G(n) { take {k - 3 + n for k in 0..2} } | G",
                "game G(n) { take {1..n} - {2, n - 1} } | G",
                "game G(n) { take k for k in {fib(j) for j in 0..n} if k != ones(n) } | G",
                "game G(n) { take second(1 // (n - 4), 1) } | G",
                "game G(n) { move tuple(k - 1..n - 2) for k in n mod 3..n } | G",
                "game G(x, y) where tail(x xor y) < 3 { move (x - k, y) for k in 1..x if k in powers } | G",
                "game G(n) { move if n in powers then second(8 // (n - 8), 0) else n - 1 } | G",
            })
    void statedRulesGiveTheSameOptions(String row) {
        Script script = Script.of(row.contains("|") ? row.replace("|", "\nprint") : "print " + row);
        Evaluator evaluator = script.interpreter.evaluator(script.last);
        GameSum sum =
                (GameSum) evaluator.compile(script.command().operands().get(0)).run(evaluator.newFrame());
        Ruleset game = sum.games().get(0);
        IntegerRules rules = Objects.requireNonNull(game.statedRules());
        boolean hasMoves = false;
        for (List<BigInteger> coordinates : box(rules.coordinates(), side(rules.coordinates()))) {
            Value state = States.of(coordinates.stream().map(Whole::of).toList());
            BruteForce here = new BruteForce(Map.of(), List.of()).at(coordinates);
            assertEquals(game.admits(state), here.holds(rules.where()));
            if (!game.admits(state)) {
                continue;
            }
            Set<List<List<BigInteger>>> options = new HashSet<>();
            try {
                game.moves(
                        state,
                        move -> options.add(move.target().parts().stream()
                                .map(part -> States.coordinates(part.state()).stream()
                                        .map(n -> ((Whole) n).big())
                                        .toList())
                                .toList()));
            } catch (Problem error) {
                assertThrows(BruteForce.Fails.class, () -> here.options(rules.moves()), () -> "at " + coordinates);
                continue;
            }
            assertEquals(options, here.options(rules.moves()), () -> "at " + coordinates);
            hasMoves |= !options.isEmpty();
        }
        assertTrue(hasMoves);
    }
}
