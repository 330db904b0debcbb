/**
 * Gives each name its meaning before anything runs: a slot in a frame, a declaration, a built-in or
 * a vertex. It also follows {@code use} and reads edge lists, since both bring names with them.
 */
@NullMarked
package dev.grundy.lang.resolve;

import org.jspecify.annotations.NullMarked;
