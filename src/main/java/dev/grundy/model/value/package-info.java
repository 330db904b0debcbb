/** The language's values, all immutable, with their order, equality, spelling and arithmetic. */
@NullMarked
package dev.grundy.model.value;

import org.jspecify.annotations.NullMarked;
