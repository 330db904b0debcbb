package dev.grundy.lang.syntax;

/** The signs that combine two values. */
public enum Operator {
    XOR,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    FLOOR_DIVIDE,
    MOD,
    POWER
}
