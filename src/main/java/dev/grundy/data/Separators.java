package dev.grundy.data;

import dev.grundy.source.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What parts the cells of a table. A spreadsheet saves a {@code .csv} with commas or semicolons, by its country. */
final class Separators {
    static final String ALL = ",;\t";

    /** Excel's way to name the separator, on a first line of its own. Saving the file again pads that line. */
    private static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=([,;\t|])\"?[,;\\h]*");

    private static final Pattern QUOTED = Pattern.compile("(?<![^\\h\\n,;|])\"(?:[^\"]++|\"\")*+\"");

    private Separators() {}

    /** The separator that the first line declares; empty if it declares none. */
    static String declared(Source file) {
        Matcher declaration = DECLARATION.matcher(file.line(1).text());
        return declaration.matches() ? declaration.group(1) : "";
    }

    /**
     * The separators that a file may have. Unless its extension says so, these are the signs that stand
     * in every row that has any. So there may be none, or several.
     *
     * @param rows as {@link #masked} gives them
     */
    static String possible(Source file, List<String> rows) {
        if (file.extension().equals("tsv") && rows.stream().anyMatch(row -> row.contains("\t"))) {
            return "\t";
        }
        List<String> parted = rows.stream().filter(Separators::isParted).toList();
        StringBuilder possible = new StringBuilder();
        for (int i = 0; i < ALL.length(); i++) {
            char sign = ALL.charAt(i);
            if (!parted.isEmpty() && parted.stream().allMatch(row -> row.indexOf(sign) >= 0)) {
                possible.append(sign);
            }
        }
        return possible.toString();
    }

    static boolean isParted(String row) {
        return row.chars().anyMatch(c -> ALL.indexOf(c) >= 0);
    }

    /** The text with each quoted cell turned into as many quotes, so that the signs inside it are hidden. */
    static String masked(String text) {
        return text.indexOf('"') < 0
                ? text
                : QUOTED.matcher(text).replaceAll(cell -> "\"".repeat(cell.end() - cell.start()));
    }
}
