/** Methods that TeaVM lacks or gets wrong. {@link dev.grundy.browser.compiler.Mending} puts them in. */
@NullMarked
package dev.grundy.browser.java.mends;

import org.jspecify.annotations.NullMarked;
