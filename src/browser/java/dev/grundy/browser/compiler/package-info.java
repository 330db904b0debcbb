/** What TeaVM is told while it compiles, so that its output means what the JVM does. */
@NullMarked
package dev.grundy.browser.compiler;

import org.jspecify.annotations.NullMarked;
