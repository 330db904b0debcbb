package dev.grundy.browser.java.mends;

/** TeaVM lacks the first, and forgets the signs that Unicode adds to the letters of names. */
public final class CharacterMends {
    private CharacterMends() {}

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    public static boolean isUnicodeIdentifierPart(char c) {
        return Character.isUnicodeIdentifierPart(c)
                || (c >= 0x1369 && c <= 0x1371)
                || "\u00B7\u0387\u19DA\u2118\u212E\u309B\u309C".indexOf(c) >= 0;
    }
}
