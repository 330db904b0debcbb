package dev.grundy.model.game;

import dev.grundy.engine.Game;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** How large a state is, and how states grow along a line of play. */
public final class Growth {
    /** A number that changes so many times less than another is taken for a flag or a residue, which goes nowhere. */
    private static final BigInteger NEGLIGIBLE = BigInteger.valueOf(256);

    private Growth() {}

    /** The sum of a state's numbers and lengths. */
    public static Whole size(Value state) {
        if (state instanceof Int n) {
            return n;
        } else if (state instanceof Stored items) {
            Whole size = Int.of(items.size());
            for (int i = 0; i < items.size(); i++) {
                size = Arithmetic.add(size, size(items.get(i)));
            }
            return size;
        }
        return state instanceof Whole n ? n : Int.of(state instanceof Str s ? s.length() : 0);
    }

    /** As {@link Game#growth}: a state is larger if its {@link #size} is. */
    static long between(Value earlier, Value later) {
        return Arithmetic.compare(size(later), size(earlier)) <= 0 ? 0 : 1 + Math.max(0, words(later) - words(earlier));
    }

    private static long words(Value state) {
        if (state instanceof Int) {
            return 1;
        } else if (state instanceof Stored items) {
            long words = 1;
            for (int i = 0; i < items.size(); i++) {
                words += words(items.get(i));
            }
            return words;
        }
        return 1L + (state instanceof Whole n ? n.big().bitLength() / 64 : state instanceof Str s ? s.length() / 8 : 0);
    }

    /** As {@link Game#holdsBeyond}, where each number goes on as it has. Play may never get there, so no error counts. */
    static boolean holdsBeyond(Ruleset game, Value earlier, Value later, long times, Predicate<Value> test) {
        BigInteger noise = largestChange(earlier, later).divide(NEGLIGIBLE);
        try {
            Value far = onward(earlier, later, BigInteger.valueOf(times), noise);
            return !far.equals(later) && States.isLegal(new Part(game, far)) && test.test(far);
        } catch (Problem problem) {
            // A limit, such as that on a state's moves, says only that the leap was too long.
            return !problem.isError() && times > 1 && holdsBeyond(game, earlier, later, times / 2, test);
        }
    }

    private static BigInteger largestChange(Value earlier, Value later) {
        BigInteger largest = change(earlier, later).abs();
        if (earlier instanceof Stored before && later instanceof Stored after && before.size() == after.size()) {
            for (int i = 0; i < after.size(); i++) {
                largest = largest.max(largestChange(before.get(i), after.get(i)));
            }
        }
        return largest;
    }

    private static Value onward(Value earlier, Value later, BigInteger times, BigInteger noise) {
        if (earlier instanceof Stored before && later instanceof Stored after && before.size() == after.size()) {
            List<Value> items = new ArrayList<>();
            for (int i = 0; i < after.size(); i++) {
                items.add(onward(before.get(i), after.get(i), times, noise));
            }
            return after.withItems(items);
        }
        BigInteger change = change(earlier, later);
        return later instanceof Whole n && change.abs().compareTo(noise) > 0
                ? Whole.of(n.big().add(change.multiply(times)))
                : later;
    }

    private static BigInteger change(Value earlier, Value later) {
        return earlier instanceof Whole a && later instanceof Whole b ? b.big().subtract(a.big()) : BigInteger.ZERO;
    }
}
