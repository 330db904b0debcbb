/** Z3, as the solver for sentences of linear arithmetic. */
@NullMarked
package dev.grundy.jvm.z3;

import org.jspecify.annotations.NullMarked;
