/**
 * The Language Server Protocol, as texts in and out, for the page and for editors. Start at {@link
 * dev.grundy.lsp.LanguageServer}. All that it knows of the language comes from {@link dev.grundy.editor.Draft}.
 */
@NullMarked
package dev.grundy.lsp;

import org.jspecify.annotations.NullMarked;
