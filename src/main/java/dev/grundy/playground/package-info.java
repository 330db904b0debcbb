/** What the page asks of the interpreter, answered as JSON. {@code src/web/engine/protocol.ts} gives the types. */
@NullMarked
package dev.grundy.playground;

import org.jspecify.annotations.NullMarked;
