package dev.grundy.model.value;

/** A truth value. */
public enum Bool implements Value {
    FALSE,
    TRUE;

    public static Bool of(boolean truth) {
        return truth ? TRUE : FALSE;
    }
}
