package dev.grundy.run.picture;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.game.Squares;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.report.Scene;
import dev.grundy.report.Scene.Piece;
import dev.grundy.report.Scene.Square;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays states out on squares. Each method gives null for a board that is too large to be seen. */
final class BoardScenes {
    private static final int LONGEST_SIDE = 400;
    private static final int MOST_SQUARES = 64 * 64;

    /** A token's board is only its surroundings, so it is worth less room. */
    private static final int FARTHEST_TOKEN = 30;

    /** The rows or the columns that are shown, and what each is called. */
    private record Side(long first, long last, LongFunction<String> name) {
        static final Side LONE = new Side(0, 0, row -> "");

        static Side numbered(long first, long last) {
            return new Side(first, last, Long::toString);
        }

        LongStream places() {
            return LongStream.rangeClosed(first, last);
        }

        long length() {
            return last - first + 1;
        }
    }

    private BoardScenes() {}

    private static @Nullable Scene board(Side rows, Side columns, String legend, Function<BoardCell, Square> squares) {
        if (Math.max(rows.length(), columns.length()) > LONGEST_SIDE
                || rows.length() * columns.length() > MOST_SQUARES) {
            return null;
        }
        return new Scene.Board(
                rows.places().mapToObj(rows.name).toList(),
                columns.places().mapToObj(columns.name).toList(),
                rows.places()
                        .mapToObj(row -> columns.places()
                                .mapToObj(column -> squares.apply(new BoardCell(row, column)))
                                .toList())
                        .toList(),
                new BoardCell(rows.first, columns.first),
                legend);
    }

    /** Some cells, in a rectangle that also holds those of a frame. */
    static @Nullable Scene cells(Map<BoardCell, Square> cells, Collection<BoardCell> frame) {
        List<BoardCell> all =
                Stream.concat(cells.keySet().stream(), frame.stream()).toList();
        if (all.isEmpty()) {
            return null;
        }
        LongSummaryStatistics rows = all.stream().mapToLong(BoardCell::row).summaryStatistics();
        LongSummaryStatistics columns =
                all.stream().mapToLong(BoardCell::column).summaryStatistics();
        return board(
                new Side(rows.getMin(), rows.getMax(), BoardCell::rowName),
                new Side(columns.getMin(), columns.getMax(), BoardCell::columnName),
                "",
                cell -> cells.getOrDefault(cell, Square.of(Piece.NONE)));
    }

    /** Tokens on a board of some cells. */
    static @Nullable Scene tokens(List<BoardCell> tokens, List<BoardCell> board, List<BoardCell> frame) {
        Map<BoardCell, Square> squares = free(board);
        tokens.forEach(cell -> squares.put(cell, Square.of(Piece.TOKEN)));
        return cells(squares, frame);
    }

    static Map<BoardCell, Square> free(List<BoardCell> cells) {
        Map<BoardCell, Square> squares = new HashMap<>();
        cells.forEach(cell -> squares.put(cell, Square.of(Piece.FREE)));
        return squares;
    }

    static @Nullable Scene bar(List<Long> rows, List<Long> frame, boolean isPoisoned) {
        return board(
                new Side(0, Math.max(rows.size(), frame.size()) - 1, BoardCell::rowName),
                new Side(0, Math.max(largest(rows), largest(frame)) - 1, BoardCell::columnName),
                isPoisoned ? "a1 is poisoned, and may not be eaten" : "",
                cell -> Square.of(
                        cell.row() >= rows.size() || cell.column() >= rows.get((int) cell.row())
                                ? Piece.NONE
                                : isPoisoned && cell.row() + cell.column() == 0 ? Piece.POISON : Piece.CHOCOLATE));
    }

    static @Nullable Scene strip(List<Long> tokens, List<Long> frame) {
        Set<Long> taken = new HashSet<>(tokens);
        return board(
                Side.LONE,
                Side.numbered(0, Math.max(largest(tokens), largest(frame))),
                "",
                cell -> Square.of(taken.contains(cell.column()) ? Piece.TOKEN : Piece.EMPTY));
    }

    /** Coins that are given by their heads. Places that are pairs have a row for each first coordinate. */
    static @Nullable Scene heads(Value heads, Value frame) {
        List<Value> places = heads instanceof SetValue set ? set.list() : List.of(heads);
        List<Value> all =
                Stream.concat(places.stream(), ((Stored) frame).list().stream()).toList();
        List<BoardCell> cells = Squares.cells(ListValue.of(all));
        List<Long> numbers = numbers(ListValue.of(all));
        if (cells == null && numbers == null) {
            return null;
        }
        Set<Value> shown = Set.copyOf(places);
        return board(
                cells == null || numbers != null
                        ? Side.LONE
                        : side(cells.stream().map(BoardCell::row).toList()),
                numbers != null
                        ? Side.numbered(1, Math.max(1, largest(numbers)))
                        : side(Objects.requireNonNull(cells).stream()
                                .map(BoardCell::column)
                                .toList()),
                "",
                cell -> Square.of(
                        shown.contains(numbers != null ? Int.of(cell.column()) : cell.pair())
                                ? Piece.HEAD
                                : Piece.TAIL));
    }

    private static Side side(List<Long> places) {
        return Side.numbered(places.contains(0L) ? 0 : 1, Math.max(1, largest(places)));
    }

    /** A string or a list, or a list of them, with its places numbered from {@code first}. */
    static @Nullable Scene rows(Value state, int first, boolean isGrid) {
        List<List<Value>> rows = Squares.rows(state, isGrid);
        boolean areCoins = rows.stream()
                .flatMap(List::stream)
                .allMatch(item -> item instanceof Str coin && coin.text().matches("[HT]"));
        return board(
                isGrid ? Side.numbered(first, first + rows.size() - 1L) : new Side(first, first, row -> ""),
                Side.numbered(
                        first, first + rows.stream().mapToLong(List::size).max().orElse(0) - 1),
                first == 0 ? "the places count from 0, as indices do" : "",
                cell -> {
                    List<Value> row = rows.get((int) cell.row() - first);
                    int column = (int) cell.column() - first;
                    return column < row.size() ? square(row.get(column), areCoins) : Square.of(Piece.NONE);
                });
    }

    private static Square square(Value item, boolean isCoin) {
        if (isCoin) {
            return Square.of(item.equals(new Str("H")) ? Piece.HEAD : Piece.TAIL);
        }
        return item instanceof Bool
                ? Square.of(item == Bool.TRUE ? Piece.TOKEN : Piece.EMPTY)
                : new Square(Piece.TEXT, item instanceof Str text ? text.text() : Spelling.brief(item, 12));
    }

    /** A token whose first coordinate runs across and whose second runs upwards, as in a plot. */
    static @Nullable Scene token(BoardCell token, List<BoardCell> targets, BoardCell frame, List<String> names) {
        List<BoardCell> all =
                Stream.concat(Stream.of(token, frame), targets.stream()).toList();
        long right = largest(all.stream().map(BoardCell::row).toList());
        long top = largest(all.stream().map(BoardCell::column).toList());
        if (Math.max(right, top) > FARTHEST_TOKEN) {
            return null;
        }
        boolean isQueen = !targets.isEmpty()
                && targets.size() == token.row() + token.column() + Math.min(token.row(), token.column())
                && targets.stream().allMatch(target -> isQueensMove(token, target));
        return board(
                new Side(0, top, row -> Long.toString(top - row)),
                Side.numbered(0, right),
                names.get(0) + " across, " + names.get(1) + " up" + (targets.isEmpty() ? "" : "; the moves are marked"),
                square -> {
                    BoardCell place = new BoardCell(square.column(), top - square.row());
                    return Square.of(
                            place.equals(token)
                                    ? (isQueen ? Piece.QUEEN : Piece.TOKEN)
                                    : targets.contains(place) ? Piece.TARGET : Piece.EMPTY);
                });
    }

    private static boolean isQueensMove(BoardCell from, BoardCell to) {
        long across = from.row() - to.row();
        long down = from.column() - to.column();
        return across >= 0 && down >= 0 && (across == 0 || down == 0 || across == down);
    }

    private static long largest(List<Long> numbers) {
        return numbers.stream().reduce(0L, Math::max);
    }

    /** Null unless each item is a natural number of a size that could be shown. */
    static @Nullable List<Long> numbers(Value state) {
        return Motifs.all(state, item -> item instanceof Int n && n.value() >= 0 && n.value() <= LONGEST_SIDE)
                ? ((Stored) state)
                        .list().stream().map(item -> ((Int) item).value()).toList()
                : null;
    }
}
