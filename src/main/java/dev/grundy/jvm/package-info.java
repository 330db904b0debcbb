/** The platform of a Java virtual machine: bytecode, Z3, ELK, AWT, files and threads. The core names none of them. */
@NullMarked
package dev.grundy.jvm;

import org.jspecify.annotations.NullMarked;
