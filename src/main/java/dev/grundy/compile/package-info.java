/**
 * Turns the {@code rules} form into JVM bytecode, in hidden classes. The code computes in longs, and
 * throws {@link dev.grundy.compile.GaveUp} or an arithmetic or index exception where it cannot go on.
 */
@NullMarked
package dev.grundy.compile;

import org.jspecify.annotations.NullMarked;
