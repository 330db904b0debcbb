/**
 * Writes reports and diagnostics. This package holds what the formats share. Each of these may use those before it:
 * {@code picture}, {@code document}, {@code graph}, {@code plot}, {@code text}, {@code json}, {@code export}.
 */
@NullMarked
package dev.grundy.render;

import org.jspecify.annotations.NullMarked;
