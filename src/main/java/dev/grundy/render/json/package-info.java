/** Every report and diagnostic as JSON. */
@NullMarked
package dev.grundy.render.json;

import org.jspecify.annotations.NullMarked;
