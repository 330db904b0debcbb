package dev.grundy.model.value;

/** A game, a position or a region: the values that add as games do. */
public sealed interface Playable extends Value permits GameSum, Position, Region {
    Convention convention();

    Playable under(Convention other);
}
