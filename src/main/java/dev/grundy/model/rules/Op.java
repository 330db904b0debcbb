package dev.grundy.model.rules;

/** An operation on integers of any size. A truth value is 0 or 1. */
public enum Op {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Rounds down. Fails on a divisor of 0. */
    FLOOR_DIVIDE,
    /** Has the divisor's sign. Fails on a divisor of 0. */
    MOD,
    /** Fails unless the quotient is an integer. */
    EXACT_DIVIDE,
    MIN,
    MAX,
    /** Fails on a negative exponent. */
    POWER,
    /** Fails on a negative operand. */
    XOR,
    BIT_AND,
    BIT_OR,
    GCD,
    /** Of one operand; fails if that is negative, as do the next two. */
    ISQRT,
    POPCOUNT,
    BIT_LENGTH,
    IS_PRIME,
    EQUAL,
    AT_MOST,
    NOT,
    /** The second operand is evaluated only if the first is true. */
    AND,
    /** The second operand is evaluated only if the first is false. */
    OR,
    /** A condition, and the two operands of which it picks one to evaluate. */
    IF,
    /** The length of a state that is a list; it has no operand. */
    LENGTH,
    /** The item of such a state at an index. Fails outside it. */
    ITEM
}
