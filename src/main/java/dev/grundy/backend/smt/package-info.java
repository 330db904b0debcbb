/** Sentences of linear arithmetic in SMT-LIB, for the Z3 of any platform. */
@NullMarked
package dev.grundy.backend.smt;

import org.jspecify.annotations.NullMarked;
