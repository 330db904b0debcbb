package dev.grundy.game;

import dev.grundy.value.Entry;
import dev.grundy.value.Int;
import dev.grundy.value.Move;
import dev.grundy.value.Part;
import dev.grundy.value.Position;
import dev.grundy.value.Tuple;
import dev.grundy.value.Value;

/**
 * A move in a position.
 *
 * @param part which part it is made in, counted flat from 0
 */
public record Step(int part, Move move) {
    public Position from(Position position) {
        return position.with(position.entry().replace(part, move.target()));
    }

    /** The move as {@code choices} gives it: in a sum, with its part counted from 1. */
    public Value action(Entry in) {
        return in instanceof Part ? move.action() : Tuple.of(Int.of(part + 1L), move.action());
    }
}
