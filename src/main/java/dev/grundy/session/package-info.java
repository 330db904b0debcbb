/** The embedding API: source in, results out, and no terminal. Files, {@code -e} and the tests all use it. */
@NullMarked
package dev.grundy.session;

import org.jspecify.annotations.NullMarked;
