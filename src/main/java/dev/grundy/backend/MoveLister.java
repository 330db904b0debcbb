package dev.grundy.backend;

import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;

/** Rules, ready to run, that list the moves of any state. */
public abstract class MoveLister extends RulesCode {

    /** Takes options. A state is the first items of {@link #target}. */
    public abstract static class MoveSink {
        public final long[] target = new long[IntegerRules.LONGEST_STATE];

        /** The place in the target of the item that follows so many. It gives up on a list that is too long. */
        public static int place(int length) {
            if (length >= IntegerRules.LONGEST_STATE) {
                throw GaveUp.failed();
            }
            return length;
        }

        /** An option that is one state, or the last part of a sum. A list may hold negative numbers, or fail {@code where}. */
        public abstract void option(int length);

        /** A part of a sum, which is legal and is not the last. Rules that make no sums need neither this nor the next. */
        public void part(int length) {
            throw GaveUp.failed();
        }

        /** The option that is the empty sum. */
        public void nothing() {
            throw GaveUp.failed();
        }
    }

    public abstract void list(long[] state, int length, MoveSink sink);

    public abstract boolean admits(long[] state, int length);
}
