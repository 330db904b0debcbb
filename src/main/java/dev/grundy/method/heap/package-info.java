/**
 * Take-and-break games on one heap: their codes, kernels that fill a table of values, and the
 * theorems by which such a table proves a period.
 */
@NullMarked
package dev.grundy.method.heap;

import org.jspecify.annotations.NullMarked;
