package dev.grundy.compile;

/**
 * How a table is laid out, which the generated code depends on.
 *
 * @param weight 0 for a box, which is filled in lexicographic order. Otherwise the game has two
 *     coordinates, and the table is filled by levels: {@code weight} times one coordinate, plus the other
 * @param along for levels, the coordinate that is weighted, and that is a cell's place in its row
 * @param cellBytes 1, 2 or 4
 * @param largest no coordinate or level is larger
 */
public record TableShape(int weight, int along, int cellBytes, int largest) {
    public boolean isBox() {
        return weight == 0;
    }
}
