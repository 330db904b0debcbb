/** The one place that chooses among the methods, and that falls back on the search. */
@NullMarked
package dev.grundy.planner;

import org.jspecify.annotations.NullMarked;
