package dev.grundy.builtin;

import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import dev.grundy.source.Words;
import dev.grundy.value.Expect;
import dev.grundy.value.Kind;
import dev.grundy.value.Limits;
import dev.grundy.value.ListValue;
import dev.grundy.value.Spelling;
import dev.grundy.value.Str;
import dev.grundy.value.Value;
import dev.grundy.value.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Built-ins on strings and text files. */
final class TextFunctions {
    private static final Pattern PIECE = Pattern.compile("[^\\s\\p{Z}]+");

    private TextFunctions() {}

    static List<Builtin> all() {
        return List.of(
                new Builtin(
                        "join(strings)",
                        "The strings, one after another.",
                        "join([\"a\", \"bc\"]) == \"abc\"",
                        TextFunctions::join),
                new Builtin(
                        "split(s)",
                        "The list of the pieces between white space.",
                        "split(\"a  bc\") == [\"a\", \"bc\"]",
                        a -> Str.listOf(PIECE.matcher(a.text(0)).results().map(MatchResult::group))),
                new Builtin(
                        "str(v)",
                        "A value as `print` writes it.",
                        "str((1, 2)) == \"(1, 2)\"",
                        a -> new Str(Spelling.plain(a.get(0)))),
                new Builtin("int(s)", "The integer that a string spells.", "int(\"-12\") == -12", TextFunctions::toInt),
                new Builtin(
                        "lines(file)",
                        "The list of a text file's lines. `\"-\"` is standard input.",
                        "count(lines(\"-\")) >= 0",
                        a -> Str.listOf(file(a).text().lines())),
                new Builtin(
                        "numbers(file)",
                        "The list of the integers in a text file. `\"-\"` is standard input.",
                        "count(numbers(\"-\")) >= 0",
                        TextFunctions::numbers));
    }

    private static Value join(Arguments a) {
        StringBuilder joined = new StringBuilder();
        for (Value item : a.items(0)) {
            joined.append(Expect.text(item, "each item of `join`"));
            Limits.requireItems(joined.length());
        }
        return new Str(joined.toString());
    }

    private static Value toInt(Arguments a) {
        if (a.get(0) instanceof Whole) {
            return a.get(0);
        }
        Whole number = a.get(0) instanceof Str text ? integer(text.text().strip()) : null;
        if (number == null) {
            throw Problem.error("`int` reads the digits of a string, and cannot read " + Kind.describe(a.get(0)))
                    .help("write `int(\"12\")`; to round a number, `floor(x)`; for a claim, `if c then 1 else 0`");
        }
        return number;
    }

    private static @Nullable Whole integer(String text) {
        if (!text.matches("[-+−–]?[0-9]+")) {
            return null;
        }
        if (text.length() > 100_000) {
            throw Problem.limit("the limit for reading a number is 100,000 digits");
        }
        return Whole.of(new BigInteger(text.replace('−', '-').replace('–', '-')));
    }

    /** Words are passed over, but digits that are not plainly one integer are never guessed at. */
    private static Value numbers(Arguments a) {
        Source file = file(a);
        List<Value> numbers = new ArrayList<>();
        Matcher words = Pattern.compile("[^\\s\\p{Z},;:=()\\[\\]{}\"“”]+").matcher(file.text());
        while (words.find()) {
            a.budget().tick();
            String word = words.group();
            Whole number = integer(word.endsWith(".") ? word.substring(0, word.length() - 1) : word);
            boolean thousands = isGroupOfDigits(word, file.text(), words.start());
            if (thousands || (number == null && word.chars().anyMatch(Character::isDigit))) {
                throw Problem.error("`" + Words.shorten(word, 40) + "` is not plainly an integer")
                        .at(new Span(file, words.start(), words.end()))
                        .help("write integers as digits alone, apart from each other; or read the file with `lines`");
            }
            if (number != null) {
                numbers.add(number);
            }
        }
        return ListValue.of(numbers);
    }

    /** Whether a word is the last group of a number such as {@code 1,000} or {@code 1 000}. */
    private static boolean isGroupOfDigits(String word, String text, int start) {
        if (start < 2 || !Character.isDigit(text.charAt(start - 2)) || !word.matches("[0-9]{3}\\.?")) {
            return false;
        }
        char gap = text.charAt(start - 1);
        boolean thinSpace = gap == '\u2009' || gap == '\u202F';
        return thinSpace || (word.startsWith("0") && (gap == ',' || Character.isSpaceChar(gap)));
    }

    private static Source file(Arguments a) {
        return a.environment().files().read(a.text(0), a.script());
    }
}
