/**
 * Turns the {@code rules} form into JVM bytecode, in hidden classes. The code computes in longs, and
 * throws {@link dev.grundy.model.rules.GaveUp} or an arithmetic or index exception where it cannot go on.
 */
@NullMarked
package dev.grundy.jvm.bytecode;

import org.jspecify.annotations.NullMarked;
