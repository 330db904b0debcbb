package dev.grundy.fuzz;

import java.util.Map;
import java.util.Random;

/** Scripts from a grammar. Most operands are of the right kind, so that evaluation goes deep; a few are of any. */
final class RandomScript {
    /** {@code $x} stands for a text of the kind x. Alternatives are cut at {@code |}; leaves come before {@code ||}. */
    private static final Map<Character, String> GRAMMAR = Map.of(
            'k', "0|1|2|3|4|5|7||6|($k mod 3)|($k - $k)|($k xor 1)",
            'n',
                    "0|1|2|3|7|(-1)|(1/2)|(2^63)|(-2^63)|(2^31)|infinity||($n + $n)|($n - $n)|($n * $n)|($n / $n)|($n // $n)"
                            + "|($n mod $n)|($n ^ $k)|($n xor $n)|(if $b then $n else $n)|grundy($p)|remoteness($p)|len($c)"
                            + "|mex($c)|sum($c)|min($c)|gcd($n, $n)|lcm($n, $n)|isqrt($n)|ceil($n)|binomial($n, $k)|$c[$n]"
                            + "|pow_mod($n, $n, $n)|nim_product($n, $n)|nim_sum($c)|popcount($n)|bit_and($n, $n)|last($c)"
                            + "|int($s)|f($k)|(let a = $n; a * a)|first($c)|fib($k)",
            'b',
                    "true|false||($n < $n)|($x == $x)|($x <= $x)|($x in $c)|(not $b)|($b and $b)|($b implies $b)|wins($p)"
                            + "|($n == $n (mod $n))|is_prime($n)|is_move($p, $t)|is_winning_move($p, $t)|($p == $p)"
                            + "|($t in moves($p))|any(a > $n for a in $c)",
            'c',
                    "[]|{}|[1, 2]|{1, 3}|(0..4)|(2, 1)|\"ab\"||[$x, $x]|{$x, $x}|($k..$k by $n)|[$k, $k, ..., $k]|{$k..}"
                            + "|($c + $c)|($c - $c)|($c * $k)|$c[$n..$n]|sorted($c)|reversed($c)|set($c)|tuple($c)|subsets($c, $k)"
                            + "|put($c, $n, $x)|drop($c, $n)|intersect($c, $c)|[(a, $x) for a in $c if $b]|moves($p)|choices($p)"
                            + "|winning_moves($p)|winning_choices($p)|reachable($p)|p_positions($r)|histogram($r)|grundy($r)"
                            + "|partitions($k)|split($s)",
            's', "\"\"|\"HTH\"|\"1 é𝔾\"||str($x)|binary($n)|join($c)|($s + $s)",
            'g',
                    "Nim|Kayles|Grundy|Lasker|G|G|(take <1, 3>)||(take $c)|(take <$k, $k..$k>)|(octal 0.137)"
                            + "|(octal \"4.3[1]\")|(octal($s))|(digraph { 3 -> 2, 1; 2 -> 0; 1 -> 0; 4; 5; 7 })",
            't', "0|1|4|(1, 2)|()||$k|($k, $k)|[$k, $k]|($k, ($k, $k))",
            'p',
                    "(*2)|G(5)|W(2, 3)||($g at $t)|($g at $k)|($p + $p)|misere($p)|loopy($p)|product($p)|(2 * $p)|W($k, $k)"
                            + "|($g + $g at ($k, $k))|(coins($g) at $s)|Chomp([$k, $k])|Wythoff($k, $k)|sum([])",
            'r', "(G at 0..6)|(W at (0..3, 0..3))||($g at $k..$k)|misere($r)|loopy($r)|($g at ($k..4, 0..$k))",
            'm',
                    "take 1|move n - 2|take 1..n/2||take $c|take $k if $b|move (a, n - a) for a in 1..n-1|move n // 2 if n > $k"
                            + "|move $p if n == $k|take a as $x for a in 1..$k|move (n + $k) mod 5 if n == $k|take n mod $n");

    private static final String[] STATEMENTS = {
        "$n",
        "$b",
        "$c",
        "print $x, $x",
        "check $b",
        "check $b for a in $c",
        "sum $p",
        "explain $p",
        "table $r",
        "table $p",
        "table $x, $x for a in $c",
        "plot $r",
        "draw $p"
    };

    private final Random random;

    RandomScript(Random random) {
        this.random = random;
    }

    String script() {
        String statement = STATEMENTS[random.nextInt(STATEMENTS.length)];
        return "let f(n) = if n < 1 then 1 else f(n - 1) + 2\n"
                + expand("game W(x, y) { move (x - $k - 1, y); move (x - a, y - a) for a in 1..$k }\n", 1)
                + expand("game G(n) { $m; $m }\n", 1)
                + expand(statement, 2 + random.nextInt(2));
    }

    private String expand(String template, int depth) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            text.append(c == '$' ? expand(choose(template.charAt(++i), depth), depth - 1) : String.valueOf(c));
        }
        return text.toString();
    }

    private String choose(char kind, int depth) {
        boolean any = kind == 'x' || (kind != 'm' && kind != 'k' && random.nextInt(25) == 0);
        String[] halves =
                GRAMMAR.get(any ? "nbcsgtpr".charAt(random.nextInt(8)) : kind).split("\\|\\|", -1);
        String[] options = halves[depth <= 0 || random.nextInt(4) == 0 ? 0 : 1].split("\\|", -1);
        return options[random.nextInt(options.length)];
    }
}
