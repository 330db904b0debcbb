package dev.grundy.model.value;

import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.math.BigInteger;

/** How large a value may be. Each is checked before the work that would pass it. */
public final class Limits {
    public static final int MOST_ITEMS = 25_000_000;
    public static final int MOST_BITS = 1 << 22;
    static final int MOST_LETTERS_WRITTEN = 250_000_000;

    private Limits() {}

    public static void requireItems(long count) {
        if (count > MOST_ITEMS) {
            throw tooManyItems();
        }
    }

    public static int requireItems(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(MOST_ITEMS)) > 0) {
            throw tooManyItems();
        }
        return count.intValue();
    }

    public static void requireBits(double bits) {
        if (bits > MOST_BITS) {
            throw Problem.limit("a number would pass the limit of " + English.grouped(MOST_BITS) + " bits")
                    .help("if only a remainder is needed, use `pow_mod(a, b, m)`");
        }
    }

    public static Problem tooManyItems() {
        return Problem.limit("a collection would pass the limit of " + English.grouped(MOST_ITEMS) + " items")
                .help("`count`, `sum`, `any` and `first` need no list: write `count(k for k in 1..n if odd(k))`");
    }

    static Problem tooLongToWrite() {
        return Problem.limit("written out, this value would pass the limit of " + English.grouped(MOST_LETTERS_WRITTEN)
                        + " characters")
                .help("ask for `len(xs)`, or for a slice such as `xs[0..9]`");
    }
}
