/** Graph layout by the Eclipse Layout Kernel. */
@NullMarked
package dev.grundy.jvm.elk;

import org.jspecify.annotations.NullMarked;
