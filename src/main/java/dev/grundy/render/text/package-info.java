/** Every report as text for a terminal. */
@NullMarked
package dev.grundy.render.text;

import org.jspecify.annotations.NullMarked;
