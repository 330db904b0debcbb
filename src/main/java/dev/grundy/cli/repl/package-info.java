/** The prompt, and the dialogue of {@code play}. A script that does not play loads nothing from here. */
@NullMarked
package dev.grundy.cli.repl;

import org.jspecify.annotations.NullMarked;
