/** What the mended JDK and the guarded instructions call. */
@NullMarked
package dev.grundy.browser.runtime;

import org.jspecify.annotations.NullMarked;
