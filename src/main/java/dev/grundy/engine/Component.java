package dev.grundy.engine;

/** A game at a state: one term of a sum. */
public record Component<S>(Game<S> game, S state) {}
