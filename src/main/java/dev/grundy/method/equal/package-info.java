/** Recognises rules that equal an octal code or a subtraction game, so that the tables of heaps serve them. */
@NullMarked
package dev.grundy.method.equal;

import org.jspecify.annotations.NullMarked;
