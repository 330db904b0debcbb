package dev.grundy.run.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Random scripts that fold, list or check integer expressions with questions in them. Some fail, some overflow. */
final class RandomLoops {
    private static final String DECLARATIONS = """
            game S = take <1, 3, 4>
            game H(n) { take 1..n / 2; move (a, n - 1 - a) for a in 1..min(3, n - 1) }
            game K(x, y) { move (x - 2, y + 1); move (x - 1, y - 1); move (x, y - 2) }
            game W(x, y) where x + y != 31 { move (x - k, y) for k in 1..3; move (x, y - 1) }
            game C(n) { take <1, 2>; move 23 if n == 21 }
            game F(k) at n { take 1..k }
            let xs = [(7k) mod 11 for k in 0..37]
            let twice(v) = v + v
            let g(x, y) = grundy(K(x, y))
            let value(p) = grundy(p)
            let swap(a, b) = (b, a)
            let fibo(n) = if n < 2 then n else fibo(n - 1) + fibo(n - 2)
            """;

    private final Random random;
    private final List<String> names = new ArrayList<>();
    private int made;

    RandomLoops(long seed) {
        random = new Random(seed);
    }

    String script() {
        names.add("m");
        String clauses = clauses();
        String loop = switch (random.nextInt(13)) {
            case 0 -> "sum(" + number(2) + clauses + ")";
            case 1 -> "count(" + number(1) + clauses + ")";
            case 2 -> any("min(", "max(", "nim_sum(", "mex(", "gcd(", "last(") + number(2) + clauses + ")";
            case 3 -> "all(" + mostlyTrue() + clauses + ")";
            case 4 -> "any(not " + mostlyTrue() + clauses + ")";
            case 5 -> "first(" + number(1) + clauses + " if not " + mostlyTrue() + ")";
            case 6, 7 -> "[" + item() + clauses + "]";
            case 8 -> "{" + item() + clauses + "}";
            default -> null;
        };
        return DECLARATIONS
                + (loop == null
                        ? "let m = 9\ncheck " + mostlyTrue() + clauses
                        : "let f(m) = " + loop + "\nprint f(9), f(2), f(-1), f(12)");
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String name() {
        return names.get(random.nextInt(names.size()));
    }

    private String fresh() {
        names.add("v" + made++);
        return names.get(names.size() - 1);
    }

    private String clauses() {
        StringBuilder clauses = new StringBuilder();
        if (random.nextInt(6) == 0) {
            clauses.append(" for (" + fresh() + ", " + fresh() + ") in board(8, 7)");
        } else {
            clauses.append(" for " + fresh() + " in "
                    + any("0..40", "1..m + 30", "36..0 by -1", "0..90 by 3", "xs", "{2..33}"));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            clauses.append(
                    switch (random.nextInt(3)) {
                        case 0 -> loop();
                        case 1 -> " if " + truth(1);
                        default -> {
                            String value = number(1);
                            yield " let " + fresh() + " = " + value + " mod 30";
                        }
                    });
        }
        return clauses.toString();
    }

    private String loop() {
        String n = name();
        String items = any(
                "0..min(6, @)",
                "@..@ + 2",
                "[1, @]",
                "(0, 2)",
                "divisors(abs(@) + 1)",
                "{2, @}",
                "[k + 1 for k in 0..@ mod 4]",
                "set(prime_factors(abs(@) + 1))");
        return " for " + fresh() + " in " + items.replace("@", n).replaceAll("\\bk\\b", "k" + made++);
    }

    private String item() {
        return switch (random.nextInt(5)) {
            case 0 -> truth(1);
            case 1 -> "outcome(" + position() + ")";
            case 2 -> "(" + name() + ", [" + number(1) + ", 3], " + truth(0) + ")";
            default -> number(2);
        };
    }

    private String mostlyTrue() {
        return "(" + truth(2) + " or " + names.get(1) + " != " + (25 + random.nextInt(30)) + ")";
    }

    private String coordinate() {
        return random.nextInt(12) == 0
                ? any("30 - @", "@ / 2", "60 // (35 - @)").replace("@", name())
                : "abs(" + name() + ")";
    }

    private String position() {
        String form = any(
                "S at @",
                "H(@)",
                "K(@, @)",
                "K at (@, @)",
                "K at swap(@, @)",
                "W(@, @)",
                "S + H at (@, @)",
                "H(@) + S(@) + *2",
                "Nim at (@, @, 5)",
                "S at [@, @]",
                "misere(S) at @",
                "misere(S(@) + S(3))",
                "misere(K) at (@, @)",
                "loopy(C) at @",
                "C(@)",
                "F(3) at @",
                "F(abs(m) + 1) at @",
                "Kayles(@)",
                "*(@)");
        while (form.contains("@")) {
            form = form.replaceFirst("@", coordinate());
        }
        return form;
    }

    private String number(int depth) {
        return switch (depth == 0 ? random.nextInt(3) : random.nextInt(14)) {
            case 0, 1 -> name();
            case 2 -> Integer.toString(random.nextInt(9));
            case 3, 4, 5 -> any("grundy(", "grundy(", "value(") + position() + ")";
            case 6, 7 ->
                "(" + number(depth - 1) + any(" + ", " - ", " * ", " xor ", " // ", " mod ", " / ") + number(depth - 1)
                        + ")";
            case 8 ->
                any(
                                "twice(@)",
                                "g(@, 4)",
                                "xs[@]",
                                "(2^(2 * @))",
                                "(@ + 2^62)",
                                "fibo(@ mod 9)",
                                "fib(3 * @)",
                                "binomial(2 * @, 17)",
                                "lcm(@, 12)",
                                "floor(phi * @)",
                                "ceil((3 - @) * sqrt(2) / 5)",
                                "ceil(70 / (@ - 20))",
                                "floor((@ - 9) / 2 / (m - 2))",
                                "((@ xor 5) mod 7)",
                                "pow_mod(3, @, 7)",
                                "nim_product(@, 5)",
                                "valuation(@ + 1)",
                                "len(divisors(@ + 1))",
                                "max(prime_factors(@ + 2))")
                        .replace("@", number(depth - 1));
            case 9 -> "(if " + truth(depth - 1) + " then " + number(depth - 1) + " else " + number(depth - 1) + ")";
            default ->
                inner(any("sum(", "count(", "max(", "min(", "first(", "nim_sum(", "prod("), () -> number(depth - 1));
        };
    }

    private String inner(String call, Supplier<String> item) {
        int outer = names.size();
        String clauses = loop() + (random.nextInt(4) == 0 ? " if " + truth(0) : "");
        String text = call + item.get() + clauses + ")";
        names.subList(outer, names.size()).clear();
        return text;
    }

    private String truth(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(8)) {
            case 0, 1 -> "(" + number(depth) + any(" < ", " >= ", " != ", " != ") + number(0) + ")";
            case 2, 3 -> "wins(" + position() + ")";
            case 4 -> "(outcome(" + position() + ") == " + any("P", "N") + ")";
            case 5 ->
                "(" + number(depth - 1) + " in "
                        + any("divisors(60)", "divisors(@)", "{0..200 by 2}", "1..@")
                                .replace("@", name()) + ")";
            case 6 -> "(" + truth(depth - 1) + any(" and ", " or ", " iff ", " implies ") + truth(depth - 1) + ")";
            default -> inner(any("any(", "all("), () -> truth(depth - 1));
        };
    }
}
