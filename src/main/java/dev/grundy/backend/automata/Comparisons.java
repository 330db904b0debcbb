package dev.grundy.backend.automata;

import dev.grundy.model.rules.GaveUp;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The automata that compare a form with 0, or find its remainder. */
final class Comparisons {
    /** A track that no other automaton has. */
    private static final int CONSTANT = Integer.MAX_VALUE;

    private static final int LARGEST_NEAR_CONSTANT = 16;
    /** Above this a count is at most a quarter of the number whose digits it counts, in every numeration. */
    private static final int LARGEST_EXACT_COUNT = 8;

    /** With r digits left, the columns so far are worth p U(r) + q U(r - 1). */
    private record Worth(long p, long q) {
        static final Worth NEGATIVE = new Worth(Long.MIN_VALUE, 0);
    }

    /** A bit for each track that has had a digit other than 0, and the weighted count so far. */
    private record Tally(int begun, long sum) {}

    private final Relations relations;
    private final Numeration numeration;
    private final Leniency leniency;
    private final Map<List<Object>, Automaton> made = new HashMap<>();

    Comparisons(Relations relations, Leniency leniency) {
        this.relations = relations;
        this.numeration = relations.numeration();
        this.leniency = leniency;
    }

    Automaton isZero(Form form) {
        return compare(form.primitive(), true);
    }

    Automaton isAtMostZero(Form form) {
        return compare(form.primitive(), false);
    }

    private Automaton compare(Form form, boolean exactly) {
        int sign = form.constant().signum();
        Collection<BigInteger> weights = form.weights().values();
        if (sign > 0 && weights.stream().allMatch(weight -> weight.signum() > 0)) {
            return Automaton.FALSE;
        } else if (weights.stream().allMatch(weight -> weight.signum() < 0)
                && (sign < 0 || (sign == 0 && (!exactly || weights.isEmpty())))) {
            return Automaton.of(!exactly || sign == 0);
        } else if (!form.hasCounts()) {
            return ofValues(form, exactly);
        }
        return form.weights().keySet().stream().allMatch(Form.Quantity::isCount)
                ? ofCounts(form, exactly)
                : mixed(form, exactly);
    }

    private Automaton ofValues(Form form, boolean exactly) {
        BigInteger size = form.constant().abs();
        if (size.compareTo(BigInteger.valueOf(LARGEST_NEAR_CONSTANT)) > 0) {
            Form read = form.only(any -> true)
                    .plus(Form.ofTrack(CONSTANT).times(form.constant().signum()));
            return relations.exists(
                    track -> track == CONSTANT, relations.and(among(CONSTANT, List.of(size)), ofValues(read, exactly)));
        }
        Map<Integer, Long> byTrack = new TreeMap<>();
        form.weights().forEach((quantity, weight) -> byTrack.put(quantity.track(), small(weight)));
        List<Long> weights = List.copyOf(byTrack.values());
        long constant = form.constant().longValueExact();
        return relations.applied(
                made.computeIfAbsent(List.of(weights, constant, exactly), unseen -> linear(weights, constant, exactly)),
                byTrack.keySet().stream().mapToInt(Integer::intValue).toArray());
    }

    /**
     * The digits left are worth less than U(r) on each track, and U(r - 1) lies between 0 and U(r). So outside a band
     * the sign is settled. Inside it there are finitely many states, since the place values grow by a Pisot number.
     */
    private Automaton linear(List<Long> weights, long constant, boolean exactly) {
        long most = weights.stream().mapToLong(weight -> Math.max(weight, 0)).sum() + Math.max(constant, 0);
        long least = weights.stream().mapToLong(weight -> Math.min(weight, 0)).sum() + Math.min(constant, 0);
        return relations.byDigits(
                IntStream.range(0, weights.size()).toArray(),
                new Worth(0, 0),
                (worth, layer, digit) -> {
                    if (worth.equals(Worth.NEGATIVE)) {
                        return worth;
                    }
                    long p = (layer == 0 ? numeration.a() * worth.p + worth.q : worth.p) + weights.get(layer) * digit;
                    long q = layer == 0 ? numeration.b() * worth.p : worth.q;
                    if (layer == weights.size() - 1 && Math.min(p, p + q) + least > 0) {
                        return null;
                    } else if (layer == weights.size() - 1 && Math.max(p, p + q) + most < 0) {
                        return exactly ? null : Worth.NEGATIVE;
                    }
                    return new Worth(p, q);
                },
                worth -> worth.equals(Worth.NEGATIVE)
                        || holds(worth.p + worth.q * numeration.placeBeforeUnits() + constant, exactly));
    }

    /** That a track holds one of some numbers. The state is the digits since the leading zeros. */
    Automaton among(int track, List<BigInteger> numbers) {
        Set<List<Integer>> words = new HashSet<>();
        Set<List<Integer>> prefixes = new HashSet<>();
        for (BigInteger number : numbers) {
            List<Integer> word =
                    Arrays.stream(numeration.digits(number)).boxed().toList();
            words.add(word);
            IntStream.rangeClosed(1, word.size()).forEach(end -> prefixes.add(word.subList(0, end)));
        }
        return relations.byDigits(
                new int[] {track},
                List.<Integer>of(),
                (read, layer, digit) -> {
                    List<Integer> longer =
                            Stream.concat(read.stream(), Stream.of(digit)).toList();
                    return read.isEmpty() && digit == 0 ? read : prefixes.contains(longer) ? longer : null;
                },
                words::contains);
    }

    /** The count may stop once it has passed the constant, if it can never turn back. */
    private Automaton ofCounts(Form form, boolean exactly) {
        List<BigInteger> weights = List.copyOf(form.weights().values());
        boolean oneSign = weights.stream().map(BigInteger::signum).distinct().count() == 1;
        boolean twoLengths = weights.size() == 2
                && weights.get(0).equals(weights.get(1).negate())
                && form.weights().keySet().stream().allMatch(each -> each.measure() == Form.Measure.LENGTH);
        if (!oneSign && !twoLengths) {
            throw new GaveUp("no automaton can compare those exponents, or those counts of digits");
        }
        long constant = small(form.constant());
        long limit = Math.abs(constant) + 1;
        return counting(form, sum -> Math.max(-limit, Math.min(limit, sum)), sum -> holds(sum + constant, exactly));
    }

    /** That a sum of counts, with no constant or divisor, leaves a remainder. */
    Automaton leaves(Form counts, long modulus, long remainder) {
        return counting(counts, sum -> Math.floorMod(sum, modulus), sum -> sum == remainder);
    }

    private Automaton counting(Form form, LongUnaryOperator reduce, LongPredicate accepts) {
        List<Form.Quantity> counts = List.copyOf(form.weights().keySet());
        long[] weights =
                form.weights().values().stream().mapToLong(Comparisons::small).toArray();
        return relations.byColumns(
                counts.stream().mapToInt(Form.Quantity::track).toArray(),
                new Tally(0, 0),
                (tally, column) -> {
                    int begun = tally.begun;
                    long sum = tally.sum;
                    for (int i = 0; i < column.length; i++) {
                        boolean isLength = counts.get(i).measure() == Form.Measure.LENGTH;
                        begun |= isLength && column[i] > 0 ? 1 << i : 0;
                        sum += weights[i] * (isLength ? begun >> i & 1 : column[i]);
                    }
                    return new Tally(begun, reduce.applyAsLong(sum));
                },
                tally -> accepts.test(tally.sum));
    }

    /** No automaton compares a count with a value, as in k <= n beside 2^k. A small count is exact; others have bounds. */
    private Automaton mixed(Form form, boolean exactly) {
        Form.Quantity count = form.weights().keySet().stream()
                .filter(Form.Quantity::isCount)
                .findFirst()
                .orElseThrow();
        Automaton found = relations.not(isAtMostZero(Form.of(count).minus(Form.of(LARGEST_EXACT_COUNT))));
        for (Form side : exactly ? List.of(form, form.times(-1)) : List.of(form)) {
            boolean rises = Objects.requireNonNull(side.weights().get(count)).signum() > 0;
            Form bound =
                    leniency.overestimates("no automaton can compare a number with an exponent or a count of digits")
                                    == rises
                            ? Form.of(LARGEST_EXACT_COUNT + 1)
                            : Form.ofTrack(count.track()).over(BigInteger.valueOf(4));
            found = relations.and(found, isAtMostZero(with(side, count, bound)));
        }
        for (int value = 0; value <= LARGEST_EXACT_COUNT; value++) {
            Automaton has = isZero(Form.of(count).minus(Form.of(value)));
            found = relations.or(
                    found,
                    relations.and(has, compare(with(form, count, Form.of(value)).primitive(), exactly)));
        }
        return found;
    }

    private static Form with(Form form, Form.Quantity quantity, Form value) {
        return form.plus(value.minus(Form.of(quantity))
                .times(Objects.requireNonNull(form.weights().get(quantity))));
    }

    private static boolean holds(long value, boolean exactly) {
        return exactly ? value == 0 : value <= 0;
    }

    static long small(BigInteger number) {
        if (number.abs().compareTo(BigInteger.valueOf(Construction.MOST_NODES)) > 0) {
            throw Construction.tooLarge();
        }
        return number.longValueExact();
    }
}
