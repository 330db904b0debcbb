/** Runs scripts on threads of their own. */
@NullMarked
package dev.grundy.jvm.threads;

import org.jspecify.annotations.NullMarked;
