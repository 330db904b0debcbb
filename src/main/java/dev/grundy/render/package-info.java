/** Writes reports and diagnostics in each format. */
@NullMarked
package dev.grundy.render;

import org.jspecify.annotations.NullMarked;
