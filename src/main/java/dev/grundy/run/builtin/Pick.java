package dev.grundy.run.builtin;

import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** {@code pick(c, seed)}. Problem sheets depend on it, so the method, which docs/marking.md gives, may never change. */
final class Pick {
    private Pick() {}

    static Value item(Arguments a) {
        Items items = Expect.items(a.get(0), a.role());
        BigInteger count = items.count().big();
        if (count.signum() == 0) {
            throw Problem.error("there is nothing to pick from, as the collection is empty");
        }
        long state = fnv1a(text(a.get(1)));
        BigInteger number = BigInteger.ZERO;
        for (int bits = 0; bits < count.bitLength() + Long.SIZE; bits += Long.SIZE) {
            a.budget().tick(bits / Long.SIZE);
            state += 0x9E3779B97F4A7C15L;
            number = number.shiftLeft(Long.SIZE).add(new BigInteger(Long.toUnsignedString(splitMix(state))));
        }
        BigInteger index = number.mod(count);
        return items instanceof Range range
                ? range.get(Whole.of(index))
                : items.list().get(index.intValueExact());
    }

    /** A number and the string of its digits are one seed, as a student's number may be written either way. */
    private static String text(Value seed) {
        if (seed instanceof Tuple parts) {
            return parts.list().stream().map(Pick::text).collect(Collectors.joining(","));
        } else if (seed instanceof Whole n) {
            return n.big().toString();
        } else if (seed instanceof Str string) {
            return string.text();
        }
        throw Expect.wrong(seed, "a seed", "an integer, a string, or a tuple of them");
    }

    private static long fnv1a(String text) {
        long hash = 0xCBF29CE484222325L;
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            hash = (hash ^ (b & 0xFF)) * 0x100000001B3L;
        }
        return hash;
    }

    /** The output function of SplitMix64. */
    private static long splitMix(long state) {
        long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
