package dev.grundy.browser.java.mends;

/** TeaVM lacks the first, and rounds each half away from 0. */
public final class MathMends {
    private MathMends() {}

    /** Long multiplication, in halves of 32 bits. */
    public static long multiplyHigh(long x, long y) {
        long xLow = x & 0xFFFF_FFFFL;
        long yLow = y & 0xFFFF_FFFFL;
        long first = (x >> 32) * yLow + ((xLow * yLow) >>> 32);
        long second = xLow * (y >> 32) + (first & 0xFFFF_FFFFL);
        return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
    }

    public static long round(double x) {
        double below = Math.floor(x);
        return (long) (x - below < 0.5 ? below : below + 1);
    }

    public static double rint(double x) {
        double below = Math.floor(x);
        boolean goesUp = x - below == 0.5 ? Math.floor(below / 2) != below / 2 : x - below > 0.5;
        return goesUp ? Math.ceil(x) : below;
    }
}
