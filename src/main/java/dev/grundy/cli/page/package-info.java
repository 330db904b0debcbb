/** {@code grundy --playground}: finds or builds the page, and serves it to this computer alone. */
@NullMarked
package dev.grundy.cli.page;

import org.jspecify.annotations.NullMarked;
