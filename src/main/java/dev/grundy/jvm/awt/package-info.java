/** PNG images by Java 2D. */
@NullMarked
package dev.grundy.jvm.awt;

import org.jspecify.annotations.NullMarked;
