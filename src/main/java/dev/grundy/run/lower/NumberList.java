package dev.grundy.run.lower;

/** An ascending list of positive integers for each number, such as its divisors. Compiled code asks once for each item. */
@FunctionalInterface
public interface NumberList {
    int LONGEST = 1 << 11;

    /** It throws {@code GaveUp} where there is none, or it may be too long. */
    long[] of(long n);
}
