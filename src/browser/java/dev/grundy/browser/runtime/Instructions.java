package dev.grundy.browser.runtime;

/** The JVM's meaning of the instructions at which WebAssembly traps, or JavaScript gives another number. */
public final class Instructions {
    private Instructions() {}

    public static int divide(int a, int b) {
        return b == -1 ? -a : a / nonzero(b);
    }

    public static long divide(long a, long b) {
        return b == -1 ? -a : a / nonzero(b);
    }

    public static int modulo(int a, int b) {
        return a % nonzero(b);
    }

    public static long modulo(long a, long b) {
        return a % nonzero(b);
    }

    public static int toInt(double x) {
        return Double.isNaN(x) ? 0 : x >= 0x1p31 ? Integer.MAX_VALUE : x <= -0x1p31 ? Integer.MIN_VALUE : (int) x;
    }

    public static long toLong(double x) {
        return Double.isNaN(x) ? 0 : x >= 0x1p63 ? Long.MAX_VALUE : x <= -0x1p63 ? Long.MIN_VALUE : (long) x;
    }

    public static int withoutSign(int hash) {
        return hash & Integer.MAX_VALUE;
    }

    private static int nonzero(int divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return divisor;
    }

    private static long nonzero(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return divisor;
    }
}
