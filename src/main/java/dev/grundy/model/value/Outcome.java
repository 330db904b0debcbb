package dev.grundy.model.value;

/** Who wins with best play: the Next player, the Previous one, or neither. */
public enum Outcome implements Value {
    N,
    P,
    DRAW
}
