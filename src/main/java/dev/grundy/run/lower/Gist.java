package dev.grundy.run.lower;

/** What a loop's user needs of its items, so that compiled code can put a few items in the place of many. */
public enum Gist {
    /** Each of them, in order. */
    ITEMS,
    /** Each different one. */
    DISTINCT,
    /** How many there are. Each item is replaced by the number of those that it stands for. */
    COUNT,
    SUM,
    NIM_SUM,
    LEAST,
    GREATEST,
    /** The first item. This and the next two need none of those that come before what they seek. */
    FIRST,
    FIRST_TRUE,
    FIRST_FALSE;

    /** Whether the loop is likely to be left early. A claim is likely to hold. */
    public boolean isSearch() {
        return this == FIRST || this == FIRST_TRUE;
    }
}
