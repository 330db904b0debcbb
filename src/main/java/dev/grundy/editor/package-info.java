/**
 * What an editor asks about a text, answered without running it: its mistakes, names, help, completions and colours.
 * Start at {@link dev.grundy.editor.Draft}. Every offset counts the chars of the text as it was typed.
 */
@NullMarked
package dev.grundy.editor;

import org.jspecify.annotations.NullMarked;
