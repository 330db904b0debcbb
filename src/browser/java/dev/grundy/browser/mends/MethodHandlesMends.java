package dev.grundy.browser.mends;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** With one thread, every handle is the same: a call's types say what it does. */
public final class MethodHandlesMends {
    private MethodHandlesMends() {}

    public static VarHandle arrayElementVarHandle(Class<?> array) {
        return handle();
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> view, ByteOrder order) {
        return handle();
    }

    @SuppressWarnings("NullAway")
    private static VarHandle handle() {
        return (VarHandle) (Object) new dev.grundy.browser.java.lang.invoke.VarHandle();
    }
}
