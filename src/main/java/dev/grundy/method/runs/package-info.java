/** Solves subtraction games whose amounts are a few wide runs, with no table of heaps. */
@NullMarked
package dev.grundy.method.runs;

import org.jspecify.annotations.NullMarked;
