package dev.grundy.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The grades of a class. */
public record MarkSheet(List<String> labels, List<Row> rows) {
    /** The titles of the columns that are no question's. */
    public static final String FILE = "file";

    public static final String TOTAL = "total";

    /** One submission's grades, in the order of the labels. */
    public record Row(String submission, List<Grade> grades) {
        public int total() {
            return Collections.frequency(grades, Grade.PASSED);
        }
    }

    /** The titles, and then a line for each submission. */
    public List<List<String>> cells() {
        List<List<String>> cells = new ArrayList<>(List.of(line(FILE, labels, TOTAL)));
        for (Row row : rows) {
            cells.add(line(row.submission, row.grades.stream().map(Grade::word).toList(), String.valueOf(row.total())));
        }
        return cells;
    }

    private static List<String> line(String first, List<String> middle, String last) {
        List<String> line = new ArrayList<>(middle);
        line.add(0, first);
        line.add(last);
        return line;
    }
}
