package dev.grundy.browser.java.text;

import dev.grundy.browser.runtime.Unicode;

/** JavaScript's normal forms of Unicode. */
public final class Normalizer {
    public enum Form {
        NFC,
        NFD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Unicode.normalize(text.toString(), form.name());
    }
}
