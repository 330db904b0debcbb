package dev.grundy.compile;

/** Compiled rules that list the moves of any state. */
public abstract class MoveLister extends Generated {
    public static final int LONGEST_STATE = 256;

    /** Takes options. A state is the first items of {@link #target}. */
    public abstract static class MoveSink {
        public final long[] target = new long[LONGEST_STATE];

        /** An option that is one state. A list may hold negative numbers, or fail {@code where}. */
        public abstract void option(int length);

        /** A part of the option that the next {@link #endSum} closes. */
        public abstract void part(int length);

        public abstract void endSum();
    }

    public abstract void list(long[] state, int length, MoveSink sink);

    public abstract boolean admits(long[] state, int length);
}
