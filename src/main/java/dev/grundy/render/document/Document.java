package dev.grundy.render.document;

import java.util.List;

/**
 * Paragraphs and tables, in plain text that each format escapes.
 *
 * @param title empty if there is none
 */
public record Document(String title, List<Block> blocks) {
    public sealed interface Block {}

    /** A sentence, and the list that it introduces. */
    public record Paragraph(String text, List<Paragraph> items) implements Block {
        static Paragraph of(String text) {
            return new Paragraph(text, List.of());
        }
    }

    /**
     * A table.
     *
     * @param alignment an {@code l} or an {@code r} for each column
     * @param endsInTotal whether the last row sums up the others
     */
    public record Table(List<Text> head, List<List<Text>> rows, String alignment, boolean endsInTotal)
            implements Block {
        /** A table whose first row is its head. */
        public static Table of(List<List<String>> rows, String alignment) {
            return new Table(
                    Text.all(rows.get(0)), rows.stream().skip(1).map(Text::all).toList(), alignment, false);
        }
    }

    /** What a cell holds. */
    public record Text(String text, boolean bold) {
        public static Text of(String text) {
            return new Text(text, false);
        }

        public static List<Text> all(List<String> texts) {
            return texts.stream().map(Text::of).toList();
        }
    }
}
