package dev.grundy.lang.resolve;

/**
 * How a function is called.
 *
 * @param text a call with the parameters' names, such as {@code put(xs, i, v)}
 */
public record Signature(String text, int fewest, int most) {}
