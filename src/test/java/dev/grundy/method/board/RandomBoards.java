package dev.grundy.method.board;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random games on sets, strings and lists, each named G, with some of its states. */
final class RandomBoards {
    record Sample(String game, List<String> states) {}

    private final Random random;

    RandomBoards(long seed) {
        // Neighbouring seeds would start alike.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Tiles leave a grid. A flaw spoils a symmetry or a shift, or ties distant cells together. */
    Sample shrinking() {
        String rules = some(
                1 + random.nextInt(2),
                "; ",
                () -> "move s - t - %s for (r, c) in s let t = %s if t <= s%s"
                        .formatted(pick("{}", "{}", "{(r - 1, c), (r + 1, c)}", "{(r, c + 2)}"), tile(), flaw()));
        return sample("game G(s) { " + rules + " }", () -> "board(" + pick("3, 3", "2, 5", "1, 10") + ") - " + cells());
    }

    Sample filtered() {
        String near = pick(
                "a == r or b == c",
                "abs(a - r) + abs(b - c) <= 1",
                "a >= r and b >= c",
                "abs(a - r) == abs(b - c)",
                "(a, b) == (r, c) or (a, b) == (c, r) or a + b == " + random.nextInt(5));
        return sample(
                "game G(s) { move {(a, b) for (a, b) in s if not (%s)} for (r, c) in s%s }".formatted(near, flaw()),
                () -> "board(3, 4) - " + cells());
    }

    Sample growing() {
        String guard = pick(
                "not any({(a, b) for b in 0..2} <= t for a in 0..2)",
                "count(a for (a, b) in t if b == c) < 3 and count(a for (a, b) in t if a == r) < 3",
                "all(abs(a - r) + abs(b - c) != 1 for (a, b) in s)",
                "len(t) <= 5",
                "sum(a + b for (a, b) in t) mod 4 != 3",
                "len(s) == 0 or (r, c) > min(s)",
                "len(intersect(s, " + tile() + ")) != 1");
        return sample(
                "game G(s)%s { move t for (r, c) in board(3, 3) - s let t = s + {(r, c)} if %s%s }"
                        .formatted(pick("", "", " where not {(2, 2), (2, 1)} <= s"), guard, flaw()),
                () -> pick("{}", "{" + cell() + "}"));
    }

    /** Coins slide or turn, so that cells come back. Some games have cycles. */
    Sample returning() {
        String rules = some(
                1 + random.nextInt(2),
                "; ",
                () -> pick(
                        "move s - {x} + {y} for x in s for y in 0..x - 1 if y not in s",
                        "move s - {x} + {x - %d} for x in s".formatted(1 + random.nextInt(3)),
                        "move (if y in s then s - {x, y} else s - {x} + {y}) for x in s for y in x - 2..x - 1 if y >= 0",
                        "move s - {x, x + 1} + {x + 2} for x in s if x + 1 in s and x + 2 not in s and x < 7",
                        "move s - {max(s)} if len(s) > " + random.nextInt(3),
                        "move s + {x + 1} - {x} for x in s if x == %d and 0 not in s".formatted(random.nextInt(7))));
        return sample("game G(s) { " + rules + " }", () -> "{" + some(4, ", ", () -> "" + random.nextInt(8)) + "}");
    }

    /** A rule mostly lowers the first letter that it changes. */
    Sample strings() {
        String rules = some(2 + random.nextInt(2), "; ", () -> {
            int length = 1 + random.nextInt(3);
            String from = word(length);
            String to = word(length);
            boolean swaps = from.compareTo(to) < 0 && random.nextInt(10) > 0;
            return from.equals(to)
                    ? "move put(s, i, \"a\") for i in indices(s) if s[i] == \"c\" and \"bb\" not in s"
                    : "move s[0..i - 1] + \"%s\" + s[i + %d..] for i in indices(s) if s[i..i + %d] == \"%s\""
                            .formatted(swaps ? from : to, length, length - 1, swaps ? to : from);
        });
        return sample("game G(s) { " + rules + " }", () -> '"' + word(6) + '"');
    }

    /** Some rules read past an end, or divide by 0, in a few states. */
    Sample lists() {
        String rules = some(
                2,
                "; ",
                () -> pick(
                        "move put(s, i, s[i] - 1) for i in indices(s) if s[i] == max(s) > 0",
                        "move put(put(s, i, 0), i + 1, 0) for i in 0..len(s) - 2 if s[i] == s[i + 1] != 0",
                        "move put(put(s, i, 0), i - 1, s[i]) for i in 1..len(s) - 1 if 0 < s[i - 1] != s[i] > 0",
                        "move [min(x, 1) for x in s] if 2 in s",
                        "move reversed(put(s, 0, 0)) if s[0] > 0",
                        "move put(s, i, 0) for i in indices(s) if s[i] == 1 and s[0] == 0 and s[i + 1] == 2",
                        "move put(s, i, 0) for i in indices(s) if s[i] > 0 and 6 // (sum(s) - 1) > 1"));
        return sample("game G(s) { " + rules + " }", () -> "[" + some(6, ", ", () -> "" + random.nextInt(3)) + "]");
    }

    /** Lists of distinct items, in order or not, which get shorter or longer. */
    Sample sublists() {
        String rule = pick(
                "[y for y in s if x mod y != 0] for x in s",
                "[y for y in s if abs(x - y) > 1] for x in s",
                "[y for y in s if y != x] for x in s if x != first(s)",
                "[y for y in s if y > x] + [y for y in s if y < x - 1] for x in s",
                "[y for y in reversed(s) if y != x] for x in s if x != "
                        + pick("last(s)", "s[0]", "min(s)", "sum(s[1..])"),
                "[x] + s for x in 1..6 if x not in s and " + pick("odd(x + first(s))", "s != [3, 4, 7]", "len(s) < 5"),
                "sorted(s + [x]) for x in 1..9 if all(abs(x - y) > 1 for y in s)",
                "s + [x] for x in 1..9 if all(x mod y != 0 for y in s) and len(s) < 8");
        return sample(
                "game G(s) { move " + rule + " }",
                () -> pick("[2..9]", "[2..8]", "[3, 5, 8, 9]", "[3, 4, 7]", "[7, 2, 9, 4, 3, 6]", "[2, 3, 4, 4, 7]"));
    }

    /** Coordinates beside a set. */
    Sample tokens() {
        String rule = pick(
                "(y, s - {y}) for y in s if abs(x - y) in {%d, %d}".formatted(1 + random.nextInt(2), 3),
                "(y, s + {x}) for y in 0..7 if y not in s and abs(x - y) in {1, %d}".formatted(2 + random.nextInt(3)),
                "(y, s + {x}) for y in 0..7 if y not in s and abs(x - y) <= 2",
                "(x - y, s - {y}) for y in s",
                "(0..x - 1, s - {y}) for y in s if y mod 3 == x mod 3",
                "(1 - x mod 2, s - {y, y + x mod 2}) for y in s");
        return sample(
                "game G(x, s) { move " + rule + " }",
                () -> "(%d, {%s})".formatted(random.nextInt(8), some(5, ", ", () -> "" + random.nextInt(8))));
    }

    private String flaw() {
        return pick(
                "",
                "",
                " if (r, c) != " + cell(),
                " if r != 0 or " + cell() + " in s",
                " if c < 2 or " + cell() + " not in s",
                " if even(len(s)) or c > 0",
                " if 4 // (len(s) - " + random.nextInt(5) + ") != 7");
    }

    private String tile() {
        return pick(
                "{(r, c), (r, c + 1)}",
                "{(r, c), (r + 1, c)}",
                "{(r, c)}",
                "{(r, c), (r, c + 2)}",
                "{(r, c), (r + 1, c + 1)}",
                "{(r, c), (r, c + 1), (r + 1, c)}");
    }

    private String cells() {
        return "{" + some(random.nextInt(3), ", ", this::cell) + "}";
    }

    private String cell() {
        return "(" + random.nextInt(2) + ", " + random.nextInt(3) + ")";
    }

    private String word(int length) {
        return some(length, "", () -> pick("a", "b", "c"));
    }

    private static Sample sample(String game, Supplier<String> state) {
        return new Sample(game, List.of(state.get(), state.get()));
    }

    private static String some(int count, String between, Supplier<String> item) {
        IntFunction<String> next = unused -> item.get();
        return IntStream.range(0, count).mapToObj(next).collect(Collectors.joining(between));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
