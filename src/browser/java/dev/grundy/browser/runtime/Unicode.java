package dev.grundy.browser.runtime;

import org.teavm.jso.JSBody;

/** What JavaScript knows of Unicode. TeaVM lets no class of the JDK call it directly. */
public final class Unicode {
    private Unicode() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);

    @JSBody(params = "text", script = "return text.toLowerCase();")
    public static native String lower(String text);

    @JSBody(params = "text", script = "return text.toUpperCase();")
    public static native String upper(String text);
}
