/** Text and what is wrong with it: files, spans, and diagnostics as data. Nothing here prints. */
@NullMarked
package dev.grundy.source;

import org.jspecify.annotations.NullMarked;
