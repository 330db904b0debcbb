/**
 * The questions that can be asked of a position or a region: values, outcomes, moves, and all that play reaches. Each
 * goes through the planner.
 */
@NullMarked
package dev.grundy.question;

import org.jspecify.annotations.NullMarked;
