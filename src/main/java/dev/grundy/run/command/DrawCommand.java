package dev.grundy.run.command;

import dev.grundy.model.game.DigraphGame;
import dev.grundy.model.game.TooManyMoves;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Playable;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.question.Reach;
import dev.grundy.report.Drawing;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.List;

/** {@code draw}, of a digraph or of all that a position reaches. */
public final class DrawCommand {
    private static final int MOST_VERTICES = 150;
    private static final int MOST_MOVES = 400;

    /** How far a digraph that is too large is explored, to tell its size. */
    private static final int MOST_COUNTED = 2_000;

    private final Questions questions;

    public DrawCommand(Questions questions) {
        this.questions = questions;
    }

    public Drawing draw(Value value, Span operand) {
        Playable subject = subject(value, operand);
        requireReadable(explore(subject, operand), operand);
        // A position reaches every vertex, so it comes first in their order.
        Integer start = subject instanceof Position ? 0 : null;
        return new Drawing(new TableCommand(questions).graph(subject), start);
    }

    /** Under {@code loopy} the moves are the same, but nothing is solved first, which could take for ever. */
    private Reach explore(Playable subject, Span operand) {
        List<Position> starts = TableCommand.starts(subject).stream()
                .map(start -> new Position(start.entry(), Convention.LOOPY))
                .toList();
        try {
            return Reach.from(
                    starts,
                    questions,
                    MOST_COUNTED,
                    () -> tooLarge("more than " + vertices(MOST_COUNTED), operand)
                            .help(asList(operand)));
        } catch (TooManyMoves crowded) {
            throw tooLarge("a vertex with more than a thousand million moves", operand)
                    .help("for its value and who wins, write `sum " + operand.quote() + "`");
        }
    }

    private static void requireReadable(Reach reach, Span operand) {
        int vertices = reach.states().size();
        long moves = reach.states().stream()
                .mapToLong(state -> reach.options(state).size())
                .sum();
        if (vertices > MOST_VERTICES || moves > MOST_MOVES) {
            throw tooLarge(vertices(vertices) + " and " + English.count(moves, "move"), operand)
                    .help(asList(operand));
        }
    }

    private static Playable subject(Value value, Span operand) {
        if (value instanceof Position || (value instanceof GameSum game && game.only() instanceof DigraphGame)) {
            return (Playable) value;
        }
        String example = value instanceof GameSum game
                ? Spelling.brief(game) + " at " + Expect.exampleState(game)
                : "Nim at (1, 2)";
        throw Expect.wrong(value, "what follows `draw`", "a position or a digraph")
                .at(operand)
                .help(
                        value instanceof Region
                                ? "for a picture of its values, write `plot " + operand.quote() + "`"
                                : "say where play starts: `draw " + example + "`");
    }

    private static Problem tooLarge(String size, Span operand) {
        return Problem.limit("this digraph is too large to read: it has " + size)
                .at(operand)
                .note("the limit for a drawing is " + vertices(MOST_VERTICES) + " and " + MOST_MOVES + " moves")
                .help("draw a smaller position, or each part of a sum on its own");
    }

    private static String asList(Span operand) {
        return "for the same facts as a list, write `table " + operand.quote() + "`";
    }

    private static String vertices(int count) {
        return English.grouped(count) + " vertices";
    }
}
