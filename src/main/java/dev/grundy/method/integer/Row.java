package dev.grundy.method.integer;

/** A row of a table that is being filled. */
final class Row {
    /** The other coordinates of a box's row, or the level. */
    final int[] coordinates;

    /** Its first cell. */
    final int base;

    /** How many of its cells are to be filled. */
    final int end;

    /** How many of them are. */
    int reached;

    Row(int[] coordinates, int base, int reached, int end) {
        this.coordinates = coordinates;
        this.base = base;
        this.reached = reached;
        this.end = end;
    }
}
