package dev.grundy.lang.syntax;

/** The signs that compare two values. */
public enum Relation {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    IN,
    NOT_IN;

    public boolean isEquality() {
        return this == EQUAL || this == UNEQUAL;
    }

    public boolean isMembership() {
        return this == IN || this == NOT_IN;
    }
}
