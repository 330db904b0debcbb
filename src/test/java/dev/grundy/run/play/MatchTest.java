package dev.grundy.run.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.RandomDigraph;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.report.Analysis;
import dev.grundy.report.Result;
import dev.grundy.session.Listener;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine's play, against backward induction on the sum as one digraph. */
class MatchTest {
    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    private static void play(String script, Consumer<Match> player) {
        Session session = new Session(Settings.standard(), (statement, match, evaluator) -> player.accept(match));
        Status status = session.run(Source.of("test", script), new Listener() {
            @Override
            public void result(Result result) {}

            @Override
            public void problem(Diagnostic diagnostic) {
                throw new AssertionError(diagnostic.message());
            }
        });
        assertEquals(Status.OK, status);
    }

    /** Remoteness falls by one with each best move, so a winner who makes them wins, and a draw stays one. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyMoveIsBest(int seed) {
        Random random = new Random(seed);
        for (String convention : List.of("", "misere", "loopy")) {
            Supplier<RandomDigraph> make = () ->
                    convention.equals("loopy") ? RandomDigraph.withCycles(random, 6) : RandomDigraph.acyclic(random, 6);
            RandomDigraph a = make.get();
            RandomDigraph b = make.get();
            RandomDigraph sum = a.times(b);
            int[] remoteness = sum.remoteness(convention.equals("misere"));
            String plays = IntStream.range(0, sum.size())
                    .mapToObj(v -> "play S at (" + v / b.size() + ", " + v % b.size() + ")")
                    .collect(Collectors.joining("\n"));
            play("game S = " + convention + "(" + a.text() + " + " + b.text() + ")\n" + plays, match -> {
                int from = vertex(match.position(), b.size());
                assertEquals(sum.out().get(from).isEmpty(), match.isOver());
                if (!match.isOver()) {
                    int to = vertex(match.reply().after(), b.size());
                    assertTrue(sum.out().get(from).contains(to));
                    assertEquals(Math.max(-1, remoteness[from] - 1), remoteness[to]);
                }
            });
        }
    }

    /** Two vast heaps that cancel put remoteness out of reach. The opponent leaves them alone until nothing else is left. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aWonGameWithCyclesIsWonWithoutRemoteness(int seed) {
        Random random = new Random(seed);
        RandomDigraph a = RandomDigraph.withCycles(random, 7);
        RandomDigraph b = RandomDigraph.withCycles(random, 7);
        List<String> outcomes = a.times(b).outcomes(false);
        String plays = IntStream.range(0, outcomes.size())
                .filter(v -> outcomes.get(v).equals("N"))
                .mapToObj(v -> "play S at (" + v / b.size() + ", " + v % b.size() + ", 2^300, 2^300)")
                .collect(Collectors.joining("\n"));
        play("game S = loopy(" + a.text() + " + " + b.text() + " + Nim + Nim)\n" + plays, match -> {
            // The engine's move depends only on the position, so a way to last for ever would show as a repeat.
            match.swap();
            beat(match, new HashSet<>(), new HashSet<>());
        });
    }

    /** Tries every move in the digraphs from a position that the engine has left. */
    private static void beat(Match match, Set<Position> line, Set<Position> beaten) {
        Position position = match.position();
        if (beaten.contains(position)) {
            return;
        }
        assertTrue(line.add(position), "play went round in a circle");
        for (Analysis.Choice choice : match.choices(20).shown()) {
            if (choice.number() <= 2) {
                match.move(choice.after());
                assertFalse(match.isOver());
                match.reply();
                beat(match, line, beaten);
                match.undo();
            }
        }
        line.remove(position);
        beaten.add(position);
    }

    @Test
    void aLostGameThatIsTooLargeForRemotenessIsDraggedOutByTheSmallestMove() {
        // take <2, 3> has period 5, and heaps of 0 mod 5 have value 0.
        play(
                "play take <3, 2> at (5000, 6000, 7000)",
                match -> assertEquals(Int.of(2), match.reply().move().action()));
    }

    private static int vertex(Position position, int width) {
        List<Part> parts = position.parts();
        return (int) (((Int) parts.get(0).state()).value() * width
                + ((Int) parts.get(1).state()).value());
    }
}
