package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import dev.grundy.model.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A board on bits, with all that its plays show.
 *
 * @param pieces null if states do not fall apart
 * @param isSafe whether it has neither traps nor cycles, so that a search may skip states
 */
record BitGame(
        Board.Reader reader,
        BitLayout layout,
        MoveTable moves,
        @Nullable Pieces pieces,
        Symmetries symmetries,
        boolean isSafe) {
    /** For a state on a board, and those like it. */
    static BitGame of(Board grounded, Value state, Budget budget) {
        Board board = Placements.byPlays(
                Invariants.assumed(
                        grounded, Objects.requireNonNull(grounded.reader().read(state)), budget),
                budget);
        BitLayout layout = new BitLayout(board);
        List<BitMove> moves = new ArrayList<>();
        board.traps().forEach(trap -> moves.add(layout.move(trap, new TreeMap<>(), true)));
        for (Board.Play play : board.plays()) {
            budget.tick(play.writes().size());
            moves.add(layout.move(play.guard(), play.writes(), false));
        }
        Pieces pieces = Pieces.of(board, layout, budget);
        return new BitGame(
                board.reader(),
                layout,
                new MoveTable(moves, layout),
                pieces,
                new Symmetries(board, layout, moves, pieces != null, budget),
                board.traps().isEmpty() && Ending.isCertain(board, budget));
    }

    /** Null for a state that is not on the board. */
    long @Nullable [] read(Value state) {
        int[] cells = reader.read(state);
        return cells == null ? null : layout.encode(cells);
    }
}
