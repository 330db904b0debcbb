/** One class for each command: from the values of its operands to a report. */
@NullMarked
package dev.grundy.run.command;

import org.jspecify.annotations.NullMarked;
