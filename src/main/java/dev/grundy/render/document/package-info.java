/** Tables and workings as documents, which Markdown and LaTeX write. The terminal shares their sentences and grids. */
@NullMarked
package dev.grundy.render.document;

import org.jspecify.annotations.NullMarked;
