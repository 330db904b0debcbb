package dev.grundy.run.play;

import dev.grundy.model.game.States;
import dev.grundy.model.game.Step;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.question.Moves;
import dev.grundy.question.Questions;
import dev.grundy.report.Analysis;
import dev.grundy.report.Picture;
import dev.grundy.run.picture.Motifs;
import dev.grundy.run.picture.Scenes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game between the user and the engine: the moves so far, and what can be said about them. */
public final class Match {
    private record Turn(boolean byUser, Position before, Position after) {}

    /**
     * A move by which the user's prospects fell.
     *
     * @param number among the user's moves, from 1
     * @param had the outcome before it: N or a draw
     * @param better a move that would have kept that
     */
    public record Slip(int number, Position before, Position after, Outcome had, Analysis.Choice better) {}

    private final Questions questions;
    private final Strategy strategy;
    private final Position start;
    private final List<Turn> turns = new ArrayList<>();
    private final Map<Part, Motif.Manner> manners = new HashMap<>();
    /** How many turns there were before each move or swap of the user's. */
    private final Deque<Integer> undoPoints = new ArrayDeque<>();

    public Match(Questions questions, Position start) {
        this.questions = questions;
        this.strategy = new Strategy(questions);
        this.start = start;
        // A game that cannot be solved should fail now, and not after the user's first move.
        questions.outcome(start);
    }

    public Questions questions() {
        return questions;
    }

    public Position position() {
        return turns.isEmpty() ? start : turns.get(turns.size() - 1).after();
    }

    /** The position as it lies on the table. */
    public Listing<Picture.Panel> picture() {
        return new Scenes(questions).of(position(), start);
    }

    /** The same for each of the first few parts. */
    public List<List<Picture.Panel>> pictures() {
        return new Scenes(questions).byPart(position(), start);
    }

    /** How the moves in a part are said. It is told at the start of play, when the state has most to show. */
    private Motif.Manner manner(Position position, int part) {
        return manners.computeIfAbsent(
                Scenes.origin(position, part, start), origin -> Motifs.manner(origin, questions));
    }

    /** The prospects of the player to move. */
    public Outcome outcome() {
        return questions.outcome(position());
    }

    public Listing<Analysis.Choice> choices(int most) {
        Position position = position();
        return Moves.byAction(questions).all(position, most).map(step -> choice(position, step));
    }

    /** Those in one part, which is counted from 0. */
    public Listing<Analysis.Choice> choices(int part, int most) {
        Position position = position();
        return Moves.byAction(questions)
                .of(position.parts().get(part), most)
                .map(move -> choice(position, new Step(part, move)));
    }

    public boolean isOver() {
        return choices(0).total().signum() == 0;
    }

    /** Whether the user has won a game that is over. */
    public boolean userHasWon() {
        boolean movedLast = !turns.isEmpty() && turns.get(turns.size() - 1).byUser();
        return movedLast != start.convention().stuckPlayerWins();
    }

    /** Whether a drawn position has come round to the user again. */
    public boolean isDrawnByRepetition() {
        if (outcome() != Outcome.DRAW) {
            return false;
        }
        List<Part> now = essence(position());
        return turns.stream()
                .anyMatch(turn -> turn.byUser() && essence(turn.before()).equals(now));
    }

    /** The move that the engine would make. The game must not be over. */
    public Analysis.Choice bestMove() {
        return bestMove(position());
    }

    /** Makes the user's move, which must be legal. */
    public void move(Position after) {
        undoPoints.push(turns.size());
        turns.add(new Turn(true, position(), after.with(flat(after.entry()))));
    }

    /** Makes the engine's move. The game must not be over. */
    public Analysis.Choice reply() {
        Analysis.Choice choice = bestMove();
        turns.add(new Turn(false, position(), choice.after()));
        return choice;
    }

    /** Lets the engine take the user's turn. */
    public Analysis.Choice swap() {
        undoPoints.push(turns.size());
        return reply();
    }

    public boolean canUndo() {
        return !undoPoints.isEmpty();
    }

    /** Gives what puts the match back as it is now. */
    public Runnable bookmark() {
        List<Turn> turnsNow = List.copyOf(turns);
        List<Integer> pointsNow = List.copyOf(undoPoints);
        return () -> {
            turns.clear();
            turns.addAll(turnsNow);
            undoPoints.clear();
            undoPoints.addAll(pointsNow);
        };
    }

    /** Takes back the user's last move or swap, with the reply, if there was one. */
    public boolean undo() {
        if (!canUndo()) {
            return false;
        }
        turns.subList(undoPoints.pop(), turns.size()).clear();
        return true;
    }

    /** The last move by which the user gave away a win, or else a draw. */
    public @Nullable Slip slip() {
        List<Turn> own = turns.stream().filter(Turn::byUser).toList();
        for (Outcome had : List.of(Outcome.N, Outcome.DRAW)) {
            Outcome keeps = had == Outcome.N ? Outcome.P : Outcome.DRAW;
            for (int i = own.size() - 1; i >= 0; i--) {
                Turn turn = own.get(i);
                if (questions.outcome(turn.before()) == had && questions.outcome(turn.after()) != keeps) {
                    return new Slip(i + 1, turn.before(), turn.after(), had, bestMove(turn.before()));
                }
            }
        }
        return null;
    }

    /** What is left of a position without its spelling: its parts in order, but for heaps of 0. */
    public static List<Part> essence(Position position) {
        return position.parts().stream()
                .filter(part -> !States.isIdle(part))
                .sorted()
                .toList();
    }

    private Analysis.Choice bestMove(Position position) {
        return choice(position, strategy.choose(position));
    }

    private Analysis.Choice choice(Position position, Step step) {
        Analysis.Choice made = Analysis.Choice.of(position, step);
        return new Analysis.Choice(
                made.number(),
                made.from(),
                made.move(),
                position.with(flat(made.after().entry())),
                manner(position, step.part()));
    }

    /** Heaps of one game in one tuple, so that each split does not add a pair of brackets. */
    private static Entry flat(Entry entry) {
        List<Part> parts = entry.parts();
        if (!(entry instanceof Entry.Group) || parts.size() < 2) {
            return entry;
        }
        boolean oneGame = entry.entries().stream().noneMatch(Entry.Foreign.class::isInstance)
                && parts.stream().map(Part::game).distinct().count() == 1;
        return new Entry.Group(
                oneGame
                        ? List.copyOf(parts)
                        : entry.entries().stream().map(Match::flat).toList());
    }
}
