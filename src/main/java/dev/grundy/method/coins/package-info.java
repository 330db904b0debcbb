/** The theorem on coin-turning games. */
@NullMarked
package dev.grundy.method.coins;

import org.jspecify.annotations.NullMarked;
