package dev.grundy.render.scene;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Value;
import dev.grundy.render.picture.Path;
import java.util.Set;

/** A thing in a scene that a player could point at. */
public sealed interface Spot {
    /** Is told of each spot as it is painted. */
    @FunctionalInterface
    interface Listener {
        /**
         * Notes a spot.
         *
         * @param name what it is, for someone who cannot see it
         * @param outline closed, but for an edge
         */
        void painted(Spot spot, String name, Path outline);
    }

    /** Counted from 1, and from the bottom of its heap. */
    record Chip(long number) implements Spot {}

    record Square(BoardCell cell) implements Spot {}

    record Vertex(Value vertex) implements Spot {}

    /** The edges between the same ends are counted from 0. */
    record Edge(Set<Value> ends, int copy) implements Spot {}
}
