package dev.grundy.backend;

/**
 * How a table is laid out, which the generated code depends on.
 *
 * @param goal what a cell holds. For an outcome, each move must leave one state
 * @param weight 0 for a box, which is filled in lexicographic order. Otherwise the game has two
 *     coordinates, and the table is filled by levels: {@code weight} times one coordinate, plus the other
 * @param along for levels, the coordinate that is weighted, and that is a cell's place in its row
 * @param limit every value is below this; the cells are bytes, chars or ints, the narrowest that hold them
 * @param least no coordinate or level is smaller, so that the code need not test for it
 * @param largest no coordinate or level is larger
 */
public record TableShape(Goal goal, int weight, int along, int limit, int least, int largest) {
    public TableShape with(int newLimit, int newLeast, int newLargest) {
        return new TableShape(goal, weight, along, newLimit, newLeast, newLargest);
    }

    public boolean isBox() {
        return weight == 0;
    }

    /** The place in a row from which some coordinate other than the place is below the least. */
    public int endOfRow(int[] row) {
        if (!isBox()) {
            return Math.floorDiv(row[0] - least, weight) + 1;
        }
        for (int i = 0; i < row.length - 1; i++) {
            if (row[i] < least) {
                return 0;
            }
        }
        return Integer.MAX_VALUE;
    }
}
