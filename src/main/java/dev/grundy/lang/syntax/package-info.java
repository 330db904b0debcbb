/** The syntax tree, as immutable records. Each node has the span of the text that it came from. */
@NullMarked
package dev.grundy.lang.syntax;

import org.jspecify.annotations.NullMarked;
