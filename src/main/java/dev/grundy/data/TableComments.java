package dev.grundy.data;

import dev.grundy.source.Span;
import java.util.regex.Pattern;

/** Finds the comment on a line of a table of edges, in which a name may hold a {@code #} and a space. */
final class TableComments {
    /** The end of a cell such as {@code Room #2}. */
    private static final Pattern NUMBERING = Pattern.compile("[0-9]++ *+(?:[,;\t].*|#.*)?");

    /** A word that another cell follows, and not a sentence with a comma. */
    private static final Pattern TAG = Pattern.compile("[^\\h,;]++[,;\t](?:\\S.*|.*#.*)");

    /**
     * The line without its comment.
     *
     * @param masked the same text, as {@link Separators#masked} gives it
     * @param isDoubtful whether the comment may as well be part of a name
     */
    record Code(Span line, String masked, boolean isDoubtful) {
        String text() {
            return line.text().substring(0, masked.length());
        }
    }

    private TableComments() {}

    static Code strip(Span line) {
        String text = line.text().stripLeading().startsWith("//") ? "" : Separators.masked(line.text());
        int filled = 0;
        int cellStart = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (Separators.ALL.indexOf(c) >= 0) {
                filled += Cells.trim(text.substring(cellStart, at), "").isEmpty() ? 0 : 1;
                cellStart = at + 1;
            } else if (c == '#') {
                String cell = Cells.trim(text.substring(cellStart, at), "");
                String after = text.substring(at + 1);
                boolean touches = !cell.isEmpty() && text.startsWith(cell, at - cell.length());
                boolean isWhole = VertexNames.isDigits(cell) || cell.endsWith("\"");
                boolean isName = touches
                        ? !cell.endsWith("\"") && !(isWhole && LineScanner.isRemark(after, 0))
                        : !cell.isEmpty()
                                && !isWhole
                                && NUMBERING.matcher(after).matches();
                if (!isName) {
                    SpreadsheetErrors.refuse("#" + after, line);
                    return new Code(
                            line, text.substring(0, at).stripTrailing(), !isWhole && mayGoOn(filled, cell, after));
                }
            }
        }
        return new Code(line, text, false);
    }

    /** Whether the text after a {@code #} would complete the row: {@code a,#2} or {@code Team #A,Team #B}. */
    private static boolean mayGoOn(int filled, String cell, String after) {
        if (after.isEmpty() || Character.isSpaceChar(after.charAt(0)) || after.charAt(0) == '\t') {
            return false;
        }
        return cell.isEmpty()
                ? filled == 1
                : filled == 0 && !EdgeTable.isListed(cell) && TAG.matcher(after).matches();
    }
}
