package dev.grundy.method;

/** What a formula gives, or a claim asks, of a game's states. */
public enum Aspect {
    VALUES,
    OUTCOMES
}
