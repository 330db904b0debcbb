/** Pictures of digraphs: SVG and TikZ, laid out by ELK, and DOT. */
@NullMarked
package dev.grundy.render.graph;

import org.jspecify.annotations.NullMarked;
