/** Calls that name several files, or a key. The work is done in worker processes, which can be killed, so that one file never changes another's verdict. */
@NullMarked
package dev.grundy.cli.batch;

import org.jspecify.annotations.NullMarked;
