/**
 * Data files to edges and rows. The extension picks the format, and text that has two likely readings in that format is
 * refused with a way to say each. A format's library is loaded only when such a file is read.
 */
@NullMarked
package dev.grundy.data;

import org.jspecify.annotations.NullMarked;
