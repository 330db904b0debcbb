/** Writes a finished proof for a student. The solvers check whatever it says beyond the induction itself. */
@NullMarked
package dev.grundy.method.proof.prose;

import org.jspecify.annotations.NullMarked;
