package dev.grundy.method.integer;

import java.util.List;

/**
 * Cuts some rows into tiles. Each row is shifted by a skew against the one before, so that no move leads to a later
 * row or further right. Then the tiles of an antidiagonal need nothing of each other.
 */
final class Wavefront {
    /** The most tiles of an antidiagonal. */
    static final int COLUMNS = 16;

    private static final int NARROWEST = 64;
    private static final int ROWS_IN_TILE = 32;

    interface RowAction {
        /** Fills a row up to a place, and says whether it got there. */
        boolean fill(Row row, int to);
    }

    private final List<Row> rows;
    private final int skew;
    private final int width;
    private final int columns;
    private final int bands;

    Wavefront(List<Row> rows, int skew) {
        this.rows = rows;
        this.skew = skew;
        int span = rows.get(rows.size() - 1).end + skew * rows.size();
        this.width = Math.max(NARROWEST, span / COLUMNS + 1);
        this.columns = (span - 1) / width + 1;
        this.bands = (rows.size() - 1) / ROWS_IN_TILE + 1;
    }

    int diagonals() {
        return bands + columns - 1;
    }

    /** Fills the tile of an antidiagonal that lies in a column, if there is one, until a row stops short. */
    void fill(int diagonal, int column, RowAction action) {
        int first = (diagonal - column) * ROWS_IN_TILE;
        for (int i = first; first >= 0 && i < Math.min(rows.size(), first + ROWS_IN_TILE); i++) {
            Row row = rows.get(i);
            int to = Math.min(row.end, (column + 1) * width - skew * i);
            if (row.reached < to && !action.fill(row, to)) {
                return;
            }
        }
    }
}
