/**
 * What a platform supplies to work on lowered rules: a back end that runs them, and a solver for sentences about
 * them. The back end of closures is here, since it needs nothing from its platform.
 *
 * Rules are run in longs, and throw {@link dev.grundy.model.rules.GaveUp}, or the exception of an overflow, where
 * they cannot go on.
 */
@NullMarked
package dev.grundy.backend;

import org.jspecify.annotations.NullMarked;
