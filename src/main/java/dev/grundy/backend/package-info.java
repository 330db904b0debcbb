/**
 * What runs lowered rules, and the back end of closures, which needs nothing from its platform. Rules are run in
 * longs, and throw {@link dev.grundy.model.rules.GaveUp}, or the exception of an overflow, where they cannot go on.
 */
@NullMarked
package dev.grundy.backend;

import org.jspecify.annotations.NullMarked;
