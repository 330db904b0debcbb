package dev.grundy.model.rules;

/**
 * What a back end calls for a {@link Term.External}. It throws {@link GaveUp} or an {@link ArithmeticException} rather
 * than give a wrong result.
 */
@FunctionalInterface
public interface LongFunction {
    int MOST_ARGUMENTS = 4;

    /** The arguments that a call has not got are 0. */
    long apply(long a, long b, long c, long d);
}
