/**
 * Runs resolved statements. Each expression is compiled once into a tree of closures over a frame of
 * slots; declarations become values, functions and games.
 */
@NullMarked
package dev.grundy.run.eval;

import org.jspecify.annotations.NullMarked;
