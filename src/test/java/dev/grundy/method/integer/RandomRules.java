package dev.grundy.method.integer;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes seeded rule games of several families. */
final class RandomRules {
    private final Random random;

    RandomRules(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Picks one text, and fills each {@code #} with a digit from 1 to 5 and each {@code ?} with one from 0 to 2. */
    private String pick(String... choices) {
        StringBuilder text = new StringBuilder();
        for (char c : choices[random.nextInt(choices.length)].toCharArray()) {
            text.append(c == '#' ? (char) ('1' + random.nextInt(5)) : c == '?' ? (char) ('0' + random.nextInt(3)) : c);
        }
        return text.toString();
    }

    private String several(Supplier<String> rule) {
        return Stream.generate(rule).limit(1 + random.nextInt(3)).collect(Collectors.joining("; "));
    }

    private String linearGuard() {
        return pick(
                "",
                "",
                " if even(k)",
                " if k mod 3 != ?",
                " if (n - k) mod 4 == ?",
                " if k != #",
                " if #k <= n + #",
                " if k == ? (mod 3) and k > #",
                " if odd(n) or k < 1#",
                " if not (# < k < 1#)",
                " if k != n - # if odd(k + n)",
                " if k mod -3 == -?",
                " if 2k != n",
                " if k in 1#..n by 2",
                " if k mod 5 in {1, 4}",
                " if (odd(k) implies k < 2#)",
                " if (even(k) iff n mod 3 == ?)");
    }

    /** Windows that grow, slide, shrink and jump. */
    String rays() {
        return "(n)" + pick("", "", " where n != 1#", " where n mod 7 != #") + pick(" { take 1..n/#; ")
                + several(() -> pick("take k", "move n - k", "move n - 2k", "move k - 1")
                        + " for k in "
                        + pick(
                                "1..n",
                                "#..n/#",
                                "n/3 + 1..n - ?",
                                "1..n mod 5#",
                                "n..1 by -#",
                                "1..n by #",
                                "1 + n mod 1#..n/2",
                                "1..isqrt(n) * #",
                                "(if odd(n // 9) then 1 else n // 2 + 1)..n")
                        + linearGuard())
                + " }";
    }

    /** Arbitrary arithmetic, splits, numbers near the limits of a long, and rules that fail. */
    String arithmetic() {
        return "(n) { take k for k in 1..n if (k * k + n) mod 7 < 3; "
                + several(() -> pick(
                        "take k^2 for k in 1..isqrt(n)",
                        "move n // (# + 1) if n > 0",
                        "take k for k in 1..n if gcd(n, k) == #",
                        "move (a, n - a - ?) for a in 1..n - 3 if popcount(a xor n) == #",
                        "take n / 2 if even(n)",
                        "move r for r in 0..n - 1 let v = (n xor (n - r - ?)) + 3(n - r) if v mod 7 in {2, 3, #}",
                        "move r for r in 0..n - 1 let v = r xor (n - r - # // 8 * 2) if 1 <= v mod 1# < #",
                        "take floor(phi * k) for k in 1..n if k * sqrt(2) < 1#",
                        "take ceil(n / k) for k in ?..#",
                        "take 1 + (n * 2^55) mod 1#",
                        "take 1 + (n * 2^62 + 2^62) // 2^62 mod #",
                        "take 1 if n * 2^54 * # > 0",
                        "take 1 if -n * 2^60 < n",
                        "move n - abs(n mod 1# - 6) - 1",
                        "take k for k in 1..n if is_prime(k + ?)",
                        "take 1 + (-n) // # mod 4",
                        "take # / (n - 2#0)^0",
                        "take 1 if 7 // (n - 2#0) > 0",
                        "take 2#0 - n",
                        "move n + 1 if n == 2#0",
                        "move () if n mod 1# == 1",
                        "take 2^k for k in 0..bit_length(n)",
                        "take [3, 1, 4, 1, 5][n mod (4 + ?)]",
                        "move (n // 2, n // 3, n // 4) if n > 0",
                        "take 1, 4, 9..",
                        "take 1 + bit_and(n, 1#), 1 + bit_or(n mod 8, #)",
                        "take k for k in 1..n if bit_and(-k, n - 3#) == ? or bit_or(k - 9, -n) == -#",
                        "move n - 1 - nim_sum(n, #, n // 3) mod 1#",
                        "take k for k in 1..n if (odd(k) iff n mod 3 == ?)",
                        "take k for k in 1..1# if (k != 3 implies 1# // (k - 3) < n mod 7 implies even(n))",
                        "move # * G(n // 2) + G(n // -2 + n) if n > 1",
                        "take n / -2 + n if even(n)",
                        "move (if is_square(n) then 0 else n - 1) if n > 0",
                        "take ceil(n / #), floor(n * 2/7)",
                        "let h = n / 3; take 1..h if h > #",
                        "take count(d for d in 1..n if n mod d == 0)"))
                + " }";
    }

    /** A first move that always wins, and so could hide the errors and cycles of the others. */
    String hiddenFaults() {
        return pick("(n) { move 0 if n > #; take 1; ")
                + several(() -> pick(
                        "move n + 1 if n == 2#",
                        "move n - k for k in ?..# if n == 3#",
                        "move n // (1 + ?) if n > ?",
                        "move n // 2 + ? if n < #",
                        "move n mod 1# if n > 1#",
                        "move isqrt(n) if n > ?",
                        "move n - 1 if 9 // (n - 2#) > 0",
                        "move n - 1 if n > 2# and 9 // (n - 2#) > 0",
                        "take k^2 - ? for k in 1..isqrt(n)",
                        "take 2^k for k in 0..bit_length(n)",
                        "take gcd(n, 1#)",
                        "take [3, 1, 4, 1, 5][n mod (4 + ?)]",
                        "move n xor # if n xor # < n + ?",
                        "move min(n - ?, 2#)"))
                + " }";
    }

    String box() {
        return "(x, y)" + pick("", "", " where x + y != 1#", " where x <= y + 4#") + " { move (x, 0..y - 1); "
                + several(() -> pick(
                        "move (x - k, y) for k in 1..x",
                        "move (x - k, y - #k) for k in 1..x",
                        "move (x - k, y) for k in 1..y if odd(k)",
                        "move (x - k, y - k) for k in x/3 + 1..x",
                        "move ((a, y), (x - ? - a, y)) for a in 1..x - 3",
                        "move (x - a, y - b) for a in 0..# for b in 1..y",
                        "move (x - #, y // 2)",
                        "move (k, y - k - 1) for k in 0..x",
                        "move (a, y) for a in 0..x - 1 if (a xor y) mod 3 == ?",
                        "move G(x - 1, y) + G(x, y - 1) if x * y > 0"))
                + " }";
    }

    /** One coordinate may grow. */
    String growing() {
        return "(x, y)" + pick("", " where x != y + 1#")
                + pick(" { move (x - 1, y + k) for k in 0..?; move (x, y - k) for k in 1..1#; ")
                + several(() -> pick(
                        "move (x - 2, y + ?)",
                        "move (x - k, y + k) for k in 1..x",
                        "move (x - #, y - ?)",
                        "move (x - 1, y + 4) if odd(x) and y < 30",
                        "move (x + 1, y - 7) if x < 3",
                        "move (x // 2, y + x // 3) if x > 0"))
                + " }";
    }

    String lists() {
        return "(xs)" + pick("", "", " where sum(xs) != 1#", " where count(x for x in xs if x == 2) < 3")
                + " { move put(xs, i, xs[i] - k) for i in indices(xs) for k in 1..3; "
                + several(() -> pick(
                        "move drop(xs, i) for i in indices(xs) if xs[i] == ?",
                        "move [x // 2 for x in xs] if sum(xs) > 0",
                        "move put(put(xs, i, xs[i] - 2), i - 1, xs[i - 1] + 1) for i in 1..len(xs) - 1 if xs[i] > 4",
                        "move xs[1..] if len(xs) > #",
                        "move [if i < r then xs[i] else min(xs[i], c) for i in indices(xs)] for r in indices(xs) for c in 0..xs[r] - 1 - ?",
                        "move put(xs, 0, xs[0] - ?) if len(xs) > 3 and xs[1] == 1",
                        "move [x for x in xs if x != #] if any(x == 9 for x in xs)",
                        "move xs[0..0] + [0, 1] if len(xs) > 3",
                        "move [xs[#] - 1] if len(xs) > 2"))
                + " }";
    }

    /** Rules that equal an octal code, or just fail to. */
    String codes() {
        return "(n) { "
                + several(() -> pick(
                        "move (a, n - ? - a) for a in 1..n - 3",
                        "move (a, n - 1 - a) for a in 0..n - 1",
                        "take #",
                        "take 1..#",
                        "move (a, n - a) for a in 1..n - 1 if 2a != n",
                        "move (a, n - 2 - a) for a in 1..n/2 - 1",
                        "take # if n > #",
                        "move (max(i - 2, 0), max(n - i - 1, 0)) for i in 1..n",
                        "take n if n <= #",
                        "take 2 if n != 4#",
                        "move (a, n - a) for a in #..n/2",
                        "move (a, n - a) for a in 1..n - 1 if a != n - a + ?"))
                + " }";
    }

    /** Amounts from a fixed set, or from one that only seems to be fixed. */
    String subtraction() {
        return pick("(n) { take k for k in 1..n if (k * k + ?) mod 1# < 4 if k < #00; ")
                + several(() -> pick(
                        "take k^2 for k in 1..isqrt(n)",
                        "take k^2 + ? for k in 1..isqrt(#n) if k^2 <= n + ?",
                        "move n - k * (k + 1) / 2 for k in 1..n",
                        "take 2^k + # for k in 0..bit_length(n)",
                        "take k for k in #..n by # if is_prime(k)",
                        "take k^2 for k in 1..isqrt(n // (1 + ?))",
                        "take k^2 for k in 1..min(isqrt(n), 1# + n // 100)",
                        "take k^2 for k in 1..n if n >= #0",
                        "take k^2 for k in 1..n if n <= #00",
                        "let m = isqrt(n + ?); take k^3 for k in 1..m - ?",
                        "take k^2 + n mod 2 for k in 1..n",
                        "take k^2 // (k - 2#)^0 for k in 1..isqrt(n)",
                        "take 1 + 9 // (2# - k) for k in 1..isqrt(n)",
                        "move n + 2#0 - k^2 for k in 16..isqrt(n)",
                        "take 4#0"))
                + " }";
    }

    String finiteSubtraction() {
        return pick("(n) { take #0..#0 + 7#; ")
                + several(() -> pick(
                        "take k^2 for k in 1..1#",
                        "move n - 3k for k in 1..min(n, #0) if odd(k + ?)",
                        "take 1#0 if n >= 1#0",
                        "take 2^k for k in 0..# + 3",
                        "move n - 7#",
                        "let most = min(n, 9#); take 8#..most",
                        "take k for k in 1..9# if k <= n // (1 + ?)",
                        "take 60 // (k - 1#) for k in 1..1# by 3",
                        "take # if n < 8#0"))
                + " }";
    }

    /** Splits that are their own mirror image, and some that just fail to be. */
    String splits() {
        return "(n)" + pick("", " where n != 1#", " where n mod 9 != #")
                + pick(" { take k for k in 1..# if (n xor k) mod 3 == 0; ")
                + (pick(
                                        "move (a, n - C - a)",
                                        "move (a, n - C - a)",
                                        "move (n - a - C, a - ?)",
                                        "move (a + ?, n - 7 - a)",
                                        "move (a, n - 7 - a, ?)")
                                + pick(
                                        " for a in 2..n - 7",
                                        " for a in # + 1..n - # - 6",
                                        " for a in n // 3 + 2..n - 7",
                                        " for a in 2..n // 3 - 7",
                                        " for a in 2..n - 7 by 2",
                                        " for a in 2..n - 4")
                                + pick(
                                        "",
                                        "",
                                        " if 2a != n - C",
                                        " if min(a, n - C - a) > #",
                                        " if a mod 3 != ?",
                                        " if a != #0",
                                        " if odd(n) or a < 9",
                                        " if odd(a) and odd(n - C - a)",
                                        " if even(a) or even(n - C - a)",
                                        " if abs(n - C - 2a) > #"))
                        .replace("C", pick("#"))
                + " }";
    }
}
