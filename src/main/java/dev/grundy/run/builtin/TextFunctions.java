package dev.grundy.run.builtin;

import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Built-ins on strings. */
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
                        "split(s, separator?)",
                        "The list of the pieces between white space; or between separators, where a piece may be empty.",
                        "split(\"a  bc\") == [\"a\", \"bc\"] and split(\"a,,b\", \",\") == [\"a\", \"\", \"b\"]",
                        TextFunctions::split),
                new Builtin(
                        "str(v)",
                        "A value as `print` writes it.",
                        "str((1, 2)) == \"(1, 2)\"",
                        a -> new Str(Spelling.plain(a.get(0)))),
                new Builtin(
                        "int(s)", "The integer that a string spells.", "int(\"-12\") == -12", TextFunctions::toInt));
    }

    private static Value join(Arguments a) {
        StringBuilder joined = new StringBuilder();
        for (Value item : a.items(0)) {
            joined.append(Expect.text(item, "each item of `join`"));
            Limits.requireItems(joined.length());
        }
        return new Str(joined.toString());
    }

    private static Value split(Arguments a) {
        String text = a.text(0);
        if (a.size() == 1) {
            return Str.listOf(PIECE.matcher(text).results().map(MatchResult::group));
        }
        String separator = a.text(1);
        if (separator.isEmpty()) {
            throw Problem.error("the separator of `split` cannot be empty")
                    .help("for the letters of a string, write `[c for c in s]`");
        }
        return Str.listOf(Arrays.stream(text.split(Pattern.quote(separator), -1)));
    }

    private static Value toInt(Arguments a) {
        if (a.get(0) instanceof Whole) {
            return a.get(0);
        }
        Whole number =
                a.get(0) instanceof Str text ? Numerals.integer(text.text().strip()) : null;
        if (number == null) {
            throw Problem.error("`int` reads the digits of a string, and cannot read " + Kind.describe(a.get(0)))
                    .help("write `int(\"12\")`; to round a number, `floor(x)`; for a claim, `if c then 1 else 0`");
        }
        return number;
    }
}
