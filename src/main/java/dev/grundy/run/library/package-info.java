/**
 * The library of classic games: their source, with the documentation in it, and the theorems that
 * give their values in normal play. A test compares each theorem with its game's rules.
 */
@NullMarked
package dev.grundy.run.library;

import org.jspecify.annotations.NullMarked;
