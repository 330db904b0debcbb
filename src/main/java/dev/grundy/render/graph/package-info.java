/** Pictures of digraphs: SVG and TikZ, laid out by the platform, and DOT. */
@NullMarked
package dev.grundy.render.graph;

import org.jspecify.annotations.NullMarked;
