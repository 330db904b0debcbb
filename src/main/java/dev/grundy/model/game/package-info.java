/**
 * Games as scripts know them: the forms, how a state is read after {@code at} and written in an
 * answer, and the questions that can be asked of a position or a region.
 */
@NullMarked
package dev.grundy.model.game;

import org.jspecify.annotations.NullMarked;
