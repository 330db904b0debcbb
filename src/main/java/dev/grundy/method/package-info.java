/**
 * What a method is. A {@link dev.grundy.method.Method} looks at a game, and may offer a {@link
 * dev.grundy.method.Shortcut} for it: a way to answer some questions without the plain search. Each family of methods
 * has a folder below this one.
 *
 * A shortcut declines a question with null, which leaves it to the next, and at last to the search. It never gives
 * another answer than the search would.
 */
@NullMarked
package dev.grundy.method;

import org.jspecify.annotations.NullMarked;
