/** Scatter plots and heat maps, for files and for the terminal. Only a raster image loads AWT. */
@NullMarked
package dev.grundy.render.plot;

import org.jspecify.annotations.NullMarked;
