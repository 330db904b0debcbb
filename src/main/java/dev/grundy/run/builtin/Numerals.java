package dev.grundy.run.builtin;

import dev.grundy.data.Rows;
import dev.grundy.data.SpreadsheetErrors;
import dev.grundy.engine.Budget;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the integers in a text. Words and comments are passed over, but digits that are not plainly one integer are refused. */
final class Numerals {
    private static final Pattern INTEGER = Pattern.compile("[-+−–]?[0-9]+");
    private static final String LETTER = "[^\\s\\p{Z},;:=()\\[\\]{}\"“”]";
    private static final Pattern WORD = Pattern.compile(LETTER + "++");

    /** Words with nothing but commas between them. */
    private static final Pattern RUN = Pattern.compile(LETTER + "++(?:,++" + LETTER + "++)*+");

    private static final Pattern THOUSANDS = Pattern.compile("[-+−–]?[1-9][0-9]{0,2}(?:,[0-9]{3})++\\.?");

    /** A quotation, which holds no comment, or a comment. */
    private static final Pattern COMMENT = Pattern.compile(
            "\"[^\"\\n]*+\"|(" + Rows.COMMENT_START + "(?!" + SpreadsheetErrors.NAMES + ").*)", Pattern.MULTILINE);

    private Numerals() {}

    static @Nullable Whole integer(String text) {
        if (!INTEGER.matcher(text).matches()) {
            return null;
        }
        if (text.length() > 100_000) {
            throw Problem.limit("the limit for reading a number is 100,000 digits");
        }
        return Whole.of(new BigInteger(text.replace('−', '-').replace('–', '-')));
    }

    static Value in(Source file, Budget budget) {
        List<Value> numbers = new ArrayList<>();
        BitSet comments = comments(file.text());
        for (Matcher words = WORD.matcher(file.text()); words.find(); ) {
            budget.tick();
            if (comments.get(words.start())) {
                continue;
            }
            String word = words.group();
            Whole number = integer(word.endsWith(".") ? word.substring(0, word.length() - 1) : word);
            if (isGroupOfDigits(word, file.text(), words.start())) {
                throw twoReadings(digitsAround(new Span(file, words.start(), words.end())));
            }
            if (number == null && word.chars().anyMatch(Character::isDigit)) {
                throw Problem.error("`" + English.shorten(word, 40) + "` is not plainly an integer")
                        .at(new Span(file, words.start(), words.end()))
                        .help("write integers as digits alone, apart from each other; or read the file with `lines`");
            }
            if (number != null) {
                numbers.add(number);
            }
        }
        if (file.text().contains(",")) {
            refuseThousands(file, comments, budget);
        }
        return ListValue.of(numbers);
    }

    /** The offsets of the characters in comments. */
    private static BitSet comments(String text) {
        BitSet comments = new BitSet();
        for (Matcher found = COMMENT.matcher(text); found.find(); ) {
            if (found.start(1) >= 0) {
                comments.set(found.start(), found.end());
            }
        }
        return comments;
    }

    /** Whether a word is a later group of a number such as {@code 1,000} or {@code 1 000}. */
    private static boolean isGroupOfDigits(String word, String text, int start) {
        if (start < 2 || word.length() < 3 || !Character.isDigit(text.charAt(start - 2))) {
            return false;
        }
        char gap = text.charAt(start - 1);
        boolean noBreak = gap == '\u00A0' && start - startOfDigits(text, start - 1) <= 4;
        boolean groups = noBreak || gap == '\u2007' || gap == '\u2009' || gap == '\u202F';
        return (groups || (word.startsWith("0") && (gap == ',' || Character.isSpaceChar(gap))))
                && word.matches("[0-9]{3}\\.?");
    }

    /** A later group of digits, together with the group before it. */
    private static Span digitsAround(Span group) {
        return new Span(group.source(), startOfDigits(group.source().text(), group.start() - 1), group.end());
    }

    private static int startOfDigits(String text, int end) {
        int start = end;
        while (start > 0 && Character.isDigit(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /**
     * {@code 1,234} is two numbers in brackets, or where the file has a bare comma that can only separate. But
     * in quotes it is one cell, whatever the rest is.
     */
    private static void refuseThousands(Source file, BitSet comments, Budget budget) {
        Span doubtful = null;
        boolean commasSeparate = false;
        for (Matcher runs = RUN.matcher(file.text()); runs.find(); ) {
            budget.tick();
            Span run = new Span(file, runs.start(), runs.end());
            boolean isData = !comments.get(run.start());
            if (!THOUSANDS.matcher(run.text()).matches()) {
                commasSeparate |= run.text().contains(",");
            } else if (isData && standsBetween(run, "\"“", "\"”")) {
                throw twoReadings(run);
            } else if (isData && doubtful == null && !standsBetween(run, "([{", ")]}")) {
                doubtful = run;
            }
        }
        if (doubtful != null && !commasSeparate) {
            throw twoReadings(doubtful);
        }
    }

    private static boolean standsBetween(Span run, String openers, String closers) {
        String text = run.source().text();
        return run.start() > 0
                && run.end() < text.length()
                && openers.indexOf(text.charAt(run.start() - 1)) >= 0
                && closers.indexOf(text.charAt(run.end())) >= 0;
    }

    private static Problem twoReadings(Span run) {
        String text = English.shorten(run.text(), 40);
        String[] groups = text.split("[,\\p{Z}]", -1);
        boolean aboveHelps = text.contains(",") && !text.contains(",0") && !standsBetween(run, "\"“", "\"”");
        return Problem.error("`" + text + "` is not plainly an integer: it may be one number, or several")
                .at(run)
                .help("for one, write `" + String.join("", groups) + "`")
                .help("for several, write `" + String.join(", ", groups) + "`"
                        + (aboveHelps ? ", or put a line such as `x,y` above them" : ""));
    }
}
