package dev.grundy.backend.automata;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way to write numbers greedily, with place values that satisfy U(r + 2) = a U(r + 1) + b U(r). With b = 0 it is base
 * a. With b = 1 or -1 it is the numeration of a quadratic unit, such as Zeckendorf's or another of Ostrowski's.
 */
public record Numeration(int a, int b) {
    public static final Numeration BINARY = new Numeration(2, 0);
    public static final Numeration FIBONACCI = new Numeration(1, 1);
    private static final int LARGEST_RADIX = 16;

    /** The least base of which a number is a power. */
    static @Nullable Numeration ofPowersOf(BigInteger base) {
        return IntStream.rangeClosed(2, LARGEST_RADIX)
                .mapToObj(a -> new Numeration(a, 0))
                .filter(numeration -> numeration.logarithm(base) > 0)
                .findFirst()
                .orElse(null);
    }

    /** The numeration in which multiplying by the square root of a number is automatic. */
    static @Nullable Numeration ofRoot(long radicand) {
        return IntStream.rangeClosed(1, LARGEST_RADIX)
                .boxed()
                .flatMap(a -> Stream.of(new Numeration(a, 1), new Numeration(a, -1)))
                .filter(numeration -> numeration.rootMultiple(radicand) > 0)
                .findFirst()
                .orElse(null);
    }

    /** The positive m for which a number is the m-th power of this base; 0 if there is none. */
    int logarithm(BigInteger number) {
        int m = b == 0 && number.signum() > 0 ? digits(number).length - 1 : 0;
        return m > 0 && place(m).equals(number) ? m : 0;
    }

    /** The positive t for which the place values grow by (a + t√d) / 2; 0 if there is none. */
    long rootMultiple(long d) {
        long discriminant = (long) a * a + 4L * b;
        long t = b == 0 || discriminant <= 0 ? 0 : Math.round(Math.sqrt((double) discriminant / d));
        return t * t * d == discriminant ? t : 0;
    }

    /** How many digits there are. */
    public int radix() {
        return b == 1 ? a + 1 : a;
    }

    /** U(-1), by the recurrence. */
    int placeBeforeUnits() {
        return equals(FIBONACCI) ? 1 : 0;
    }

    public BigInteger place(int index) {
        return places(index + 1).get(index);
    }

    private List<BigInteger> places(int count) {
        List<BigInteger> places = new ArrayList<>(List.of(BigInteger.valueOf(placeBeforeUnits()), BigInteger.ONE));
        for (int i = 1; i < count; i++) {
            places.add(places.get(i)
                    .multiply(BigInteger.valueOf(a))
                    .add(places.get(i - 1).multiply(BigInteger.valueOf(b))));
        }
        return places.subList(1, count + 1);
    }

    /** The digits of a natural number, the most significant first. Zero has none. */
    public int[] digits(BigInteger number) {
        // Two places on, every place value has at least doubled.
        int[] padded = digits(number, 2 * number.bitLength());
        return Arrays.stream(padded).dropWhile(digit -> digit == 0).toArray();
    }

    /** The same, after zeros that bring them to a length that is enough. */
    int[] digits(BigInteger number, int length) {
        List<BigInteger> places = places(length);
        int[] digits = new int[length];
        BigInteger rest = number;
        for (int i = 0; i < length; i++) {
            BigInteger[] division = rest.divideAndRemainder(places.get(length - 1 - i));
            digits[i] = division[0].intValueExact();
            rest = division[1];
        }
        return digits;
    }

    BigInteger value(int[] digits) {
        List<BigInteger> places = places(digits.length);
        return IntStream.range(0, digits.length)
                .mapToObj(i -> places.get(digits.length - 1 - i).multiply(BigInteger.valueOf(digits[i])))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /**
     * Whether the digits so far restrict the next one; null if they are not greedy. With b = 1 the top digit is
     * followed by 0. With b = -1 two top digits have one between them that is lower by at least 2.
     */
    @Nullable
    Boolean restricts(boolean restricted, int digit) {
        int top = radix() - 1;
        if (restricted && (b == 1 ? digit > 0 : digit == top)) {
            return null;
        }
        return b != 0 && (digit == top || (restricted && b == -1 && digit == top - 1));
    }

    /** Whether the top digit may stand in the units' place. */
    boolean mayEndRestricted() {
        return b != 1 || equals(FIBONACCI);
    }

    /** How numbers are written, after "in". */
    public String name() {
        if (b == 0) {
            return a == 2 ? "binary" : "base " + a;
        }
        return equals(FIBONACCI)
                ? "Zeckendorf's numeration (place values 1, 2, 3, 5, ...)"
                : places(4).stream()
                        .map(BigInteger::toString)
                        .collect(Collectors.joining(", ", "the numeration with place values ", ", ..."));
    }
}
