/** The result of each command, as data. A format is a function of these records. */
@NullMarked
package dev.grundy.report;

import org.jspecify.annotations.NullMarked;
