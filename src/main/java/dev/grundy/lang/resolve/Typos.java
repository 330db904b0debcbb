package dev.grundy.lang.resolve;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one was probably meant to be. */
public final class Typos {
    private Typos() {}

    /** The first of the nearest names, if it is near enough. Short names match only in another case. */
    public static @Nullable String nearest(String typed, Collection<String> names) {
        String lower = typed.toLowerCase(Locale.ROOT);
        int best = typed.length() <= 2 ? 1 : typed.length() <= 7 ? 2 : 3;
        String nearest = null;
        for (String name : names) {
            if (typed.length() > 1 && name.length() < 100 && Math.abs(name.length() - typed.length()) < best) {
                int distance = distance(lower, name.toLowerCase(Locale.ROOT));
                if (distance < best) {
                    best = distance;
                    nearest = name;
                }
            }
        }
        return nearest;
    }

    /** The edit distance, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    d[i][j] = i + j;
                    continue;
                }
                int replace = d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                d[i][j] = Math.min(replace, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
    }
}
