package dev.grundy.lang.syntax;

/** The words that join claims. */
public enum Connective {
    IFF,
    IMPLIES,
    OR,
    AND
}
