/**
 * Text to syntax tree; the only package that knows ANTLR. {@code Tokens} lexes, {@code Layout} cuts
 * the tokens into statements, and each statement is parsed on its own, so that one mistake hides no
 * other and causes none.
 */
@NullMarked
package dev.grundy.lang.parse;

import org.jspecify.annotations.NullMarked;
