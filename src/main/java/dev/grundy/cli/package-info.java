/** The {@code grundy} command: its arguments, its streams and its exit status. */
@NullMarked
package dev.grundy.cli;

import org.jspecify.annotations.NullMarked;
