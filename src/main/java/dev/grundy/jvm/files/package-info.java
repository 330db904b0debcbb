/** The file store of a computer: its paths, links and permissions. */
@NullMarked
package dev.grundy.jvm.files;

import org.jspecify.annotations.NullMarked;
