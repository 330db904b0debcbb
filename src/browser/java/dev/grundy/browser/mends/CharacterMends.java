package dev.grundy.browser.mends;

/** TeaVM lacks this. */
public final class CharacterMends {
    private CharacterMends() {}

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }
}
