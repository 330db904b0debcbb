package dev.grundy.model.game;

import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;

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
