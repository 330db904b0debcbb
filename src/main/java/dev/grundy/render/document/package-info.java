/** Tables and workings as documents, in Markdown and LaTeX. */
@NullMarked
package dev.grundy.render.document;

import org.jspecify.annotations.NullMarked;
