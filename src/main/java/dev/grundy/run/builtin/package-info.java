/**
 * The built-in functions and constants. Each is declared once, with the description and example
 * from which help and the reference page are made.
 */
@NullMarked
package dev.grundy.run.builtin;

import org.jspecify.annotations.NullMarked;
