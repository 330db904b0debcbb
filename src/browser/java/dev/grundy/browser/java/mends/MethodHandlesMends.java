package dev.grundy.browser.java.mends;

import dev.grundy.browser.java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** With one thread, every handle is the same: a call's types say what it does. */
public final class MethodHandlesMends {
    private MethodHandlesMends() {}

    public static VarHandle arrayElementVarHandle(Class<?> array) {
        return new VarHandle();
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> view, ByteOrder order) {
        return new VarHandle();
    }
}
