/** Fits formulas to small values. A guess is never trusted, so this code may be as bold as it likes. */
@NullMarked
package dev.grundy.method.proof.guess;

import org.jspecify.annotations.NullMarked;
