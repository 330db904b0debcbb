package dev.grundy.report;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state, or one coordinate of it, as a player would see it on the table. */
public sealed interface Scene {
    /** A way to show scenes. */
    interface Visitor<R> {
        R heap(Heap heap);

        R board(Board board);

        R graph(Graph graph);

        R words(Words words);
    }

    <R> R accept(Visitor<R> visitor);

    record Heap(Whole chips) implements Scene {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.heap(this);
        }
    }

    /** What stands on a square. */
    enum Piece {
        /** A square that is not part of the board, or is no longer. */
        NONE,
        /** A square that only gives a token a place. */
        EMPTY,
        /** A cell that is still in play. */
        FREE,
        CHOCOLATE,
        POISON,
        HEAD,
        TAIL,
        TOKEN,
        QUEEN,
        /** An empty square to which the token can move. */
        TARGET,
        /** The square's own text. */
        TEXT
    }

    record Square(Piece piece, String text) {
        public static Square of(Piece piece) {
            return new Square(piece, "");
        }
    }

    /**
     * Squares in rows, from the top.
     *
     * @param rows their labels; a lone row has an empty one
     * @param corner the number of the top row and of the left column
     * @param legend empty if the picture speaks for itself
     */
    record Board(List<String> rows, List<String> columns, List<List<Square>> squares, BoardCell corner, String legend)
            implements Scene {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.board(this);
        }
    }

    record Edge(Value from, Value to) {
        public Stream<Value> ends() {
            return Stream.of(from, to);
        }

        public boolean isLoop() {
            return from.equals(to);
        }
    }

    /**
     * A graph, in which an edge from a vertex to itself is a lone vertex; or a drawing that stands on vertex 0, in which
     * it is a loop.
     *
     * @param frame the edges that decide where the vertices go, so that they stay in place while a game is played
     */
    record Graph(
            List<Edge> edges,
            List<Edge> frame,
            boolean isGrounded,
            @Nullable Value token) implements Scene {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.graph(this);
        }
    }

    /** What has no picture, or is too large for one. */
    record Words(String text) implements Scene {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.words(this);
        }
    }
}
