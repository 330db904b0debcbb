/** The library of classic games: their source, with the documentation in it, and the shapes of their states. */
@NullMarked
package dev.grundy.run.library;

import org.jspecify.annotations.NullMarked;
