/**
 * Solves rule games over integers by running their lowered rules on a back end: in a table where the states are
 * dense, with windows along rays, and by a packed search elsewhere. It gives up where a rule fails, a number does not
 * fit or play has a cycle.
 */
@NullMarked
package dev.grundy.method.integer;

import org.jspecify.annotations.NullMarked;
