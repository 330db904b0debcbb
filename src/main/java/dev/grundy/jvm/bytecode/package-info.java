/** The back end that turns lowered rules into JVM bytecode, in hidden classes. */
@NullMarked
package dev.grundy.jvm.bytecode;

import org.jspecify.annotations.NullMarked;
