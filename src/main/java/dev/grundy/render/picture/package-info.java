/** What all pictures share: colours, the size of text, and SVG. */
@NullMarked
package dev.grundy.render.picture;

import org.jspecify.annotations.NullMarked;
