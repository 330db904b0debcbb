/** The language's values, all immutable, with their order, equality, spelling and arithmetic. */
@NullMarked
package dev.grundy.value;

import org.jspecify.annotations.NullMarked;
