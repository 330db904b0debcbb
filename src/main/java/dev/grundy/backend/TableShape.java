package dev.grundy.backend;

/**
 * How a table is laid out, which the generated code depends on.
 *
 * @param goal what a cell holds. For an outcome, each move must leave one state
 * @param weight 0 for a box, which is filled in lexicographic order. Otherwise the game has two
 *     coordinates, and the table is filled by levels: {@code weight} times one coordinate, plus the other
 * @param along for levels, the coordinate that is weighted, and that is a cell's place in its row
 * @param limit every value is below this; the cells are bytes, chars or ints, the narrowest that hold them
 * @param largest no coordinate or level is larger
 */
public record TableShape(Goal goal, int weight, int along, int limit, int largest) {
    public boolean isBox() {
        return weight == 0;
    }
}
