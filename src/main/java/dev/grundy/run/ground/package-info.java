/**
 * Grounds a rule game, as a planner grounds actions: runs its rules once on a state whose cells are unknown, and reads
 * the plays of a {@code Board} off the result. What does not depend on the state is left to the evaluator.
 */
@NullMarked
package dev.grundy.run.ground;

import org.jspecify.annotations.NullMarked;
