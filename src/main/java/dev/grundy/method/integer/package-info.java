/**
 * The fast methods for rule games, and the one place that picks among them: {@link
 * dev.grundy.method.integer.RuleTheory}. Each may give up, which leaves the question to the plain solver.
 */
@NullMarked
package dev.grundy.method.integer;

import org.jspecify.annotations.NullMarked;
