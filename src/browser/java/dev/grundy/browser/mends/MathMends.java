package dev.grundy.browser.mends;

/** TeaVM lacks this. */
public final class MathMends {
    private MathMends() {}

    /** Long multiplication, in halves of 32 bits. */
    public static long multiplyHigh(long x, long y) {
        long xLow = x & 0xFFFF_FFFFL;
        long yLow = y & 0xFFFF_FFFFL;
        long first = (x >> 32) * yLow + (xLow * yLow >>> 32);
        long second = xLow * (y >> 32) + (first & 0xFFFF_FFFFL);
        return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
    }
}
