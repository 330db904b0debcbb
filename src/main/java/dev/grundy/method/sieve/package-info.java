/** Sieves the P-positions of games that take fixed amounts from one or more numbers, with no values. */
@NullMarked
package dev.grundy.method.sieve;

import org.jspecify.annotations.NullMarked;
