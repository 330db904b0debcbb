package dev.grundy.source;

import java.util.Arrays;

/**
 * Converts between offsets in a source's text, which has been tidied, and offsets in the text as it was typed. Tidying
 * changes each character with its accents apart from the rest, so the two texts are lined up piece by piece.
 */
public final class TypedOffsets {
    private final int typedLength;
    /** Most texts are tidy as they are typed, and need no tables. */
    private final boolean same;
    /** For each tidy offset, the typed offset of text that starts there. */
    private final int[] starts;
    /** The same for text that ends there. Invisible characters lie between the two. */
    private final int[] ends;
    /** For each typed offset, the tidy one. */
    private final int[] tidied;

    TypedOffsets(String typed, String tidy) {
        typedLength = typed.length();
        same = typed.equals(tidy);
        starts = new int[same ? 0 : tidy.length() + 1];
        ends = new int[starts.length];
        tidied = new int[same ? 0 : typedLength + 1];
        if (!same) {
            lineUp(typed, tidy.length());
        }
    }

    public int start(int tidyOffset) {
        return same ? tidyOffset : starts[tidyOffset];
    }

    public int end(int tidyOffset) {
        return same ? tidyOffset : ends[tidyOffset];
    }

    /** An offset outside the typed text counts as its nearer end. */
    public int tidy(int typedOffset) {
        int inside = Math.max(0, Math.min(typedOffset, typedLength));
        return same ? inside : tidied[inside];
    }

    private void lineUp(String typed, int length) {
        int at = 0;
        for (int from = 0, to; from < typed.length(); from = to) {
            to = endOfPiece(typed, from);
            String piece = typed.substring(from, to);
            String tidy = TextDecoder.tidy(piece);
            boolean unchanged = tidy.equals(piece);
            Arrays.fill(tidied, from, to, at);
            // The first character of a changed piece stands for all of it.
            for (int i = 0; i < tidy.length() && at < length; i++, at++) {
                starts[at] = unchanged || i == 0 ? from + i : to;
                ends[at + 1] = unchanged ? from + i + 1 : to;
                if (unchanged) {
                    tidied[from + i] = at;
                }
            }
        }
        starts[length] = typed.length();
        tidied[typed.length()] = length;
    }

    /** A piece is a line end, or a character with all that may combine with it, even across invisible ones. */
    private static int endOfPiece(String typed, int from) {
        if (typed.startsWith("\r\n", from)) {
            return from + 2;
        }
        int end = typed.offsetByCodePoints(from, 1);
        for (int next = end; next < typed.length() && !TextDecoder.isInvisible(typed.charAt(from)); ) {
            int c = typed.codePointAt(next);
            next += Character.charCount(c);
            if (combines(c)) {
                end = next;
            } else if (!TextDecoder.isInvisible(c)) {
                break;
            }
        }
        return end;
    }

    /** A mark, or a vowel or last consonant of a Korean syllable. */
    private static boolean combines(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || (c >= 0x1160 && c <= 0x11FF);
    }
}
