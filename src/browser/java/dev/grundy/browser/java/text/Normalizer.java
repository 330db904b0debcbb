package dev.grundy.browser.java.text;

import org.teavm.jso.JSBody;

/** JavaScript's normal forms of Unicode. */
public final class Normalizer {
    public enum Form {
        NFC,
        NFD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inJavaScript(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inJavaScript(String text, String form);
}
