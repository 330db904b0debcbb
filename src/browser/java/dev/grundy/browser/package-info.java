/** The platform of a JavaScript host, and what that host may call. Only TeaVM runs this code. */
@NullMarked
package dev.grundy.browser;

import org.jspecify.annotations.NullMarked;
