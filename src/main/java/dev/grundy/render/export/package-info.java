/** The formats that {@code to "FILE"} writes. */
@NullMarked
package dev.grundy.render.export;

import org.jspecify.annotations.NullMarked;
