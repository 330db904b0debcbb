package dev.grundy.render;

import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Whole;
import dev.grundy.render.document.Document;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import dev.grundy.source.English;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** {@code explain} as a document: the tables are its own, and the sentences are those of the text. */
public final class WorkingDocument {
    private static final Style UNWRAPPED = new Style(Integer.MAX_VALUE, false, true);

    /** Up to this many bits, each has a column. */
    private static final int MOST_COLUMNS = 10;

    private final Analysis analysis;
    private final List<Document.Block> blocks = new ArrayList<>();

    private WorkingDocument(Analysis analysis) {
        this.analysis = analysis;
    }

    public static Document of(Working working) {
        WorkingDocument document = new WorkingDocument(working.analysis());
        if (working instanceof Working.ByColumns) {
            document.columns();
        } else {
            document.options(((Working.ByOptions) working).options());
        }
        document.prose(page -> new WorkingText(working.analysis(), page).conclusion(working));
        return new Document(working.analysis().title(), document.blocks);
    }

    private void options(Listing<Working.Option> options) {
        if (!options.shown().isEmpty()) {
            List<List<String>> rows = WorkingText.optionRows(options, analysis, UNWRAPPED);
            blocks.add(Document.Table.of(rows, "llll"));
            prose(page -> page.omitted(options, "", "option"));
        }
    }

    private void columns() {
        List<Analysis.Summand> terms = analysis.parts().shown();
        Num nimSum = Objects.requireNonNull(analysis.value());
        int bits = Stream.concat(terms.stream().map(Analysis.Summand::value), Stream.of(nimSum, Int.ONE))
                .mapToInt(value -> ((Whole) value).big().bitLength())
                .max()
                .orElseThrow();
        List<Document.Text> head = new ArrayList<>(Document.Text.all(List.of("part", "value")));
        for (int bit = bits - 1; bit >= 0 && bits <= MOST_COLUMNS; bit--) {
            head.add(Document.Text.of(Integer.toString(1 << bit)));
        }
        if (bits > MOST_COLUMNS) {
            head.add(Document.Text.of("in binary"));
        }
        List<List<Document.Text>> rows = new ArrayList<>();
        for (Analysis.Summand term : terms) {
            rows.add(
                    Document.Text.all(inBinary(term.number() + ": " + MoveText.part(term.part()), term.value(), bits)));
        }
        if (analysis.parts().omitted().signum() > 0) {
            List<String> gap = new ArrayList<>(Collections.nCopies(head.size(), "..."));
            gap.set(0, English.count(analysis.parts().omitted(), "more part"));
            rows.add(Document.Text.all(gap));
        }
        rows.add(inBinary("nim-sum", nimSum, bits).stream()
                .map(text -> new Document.Text(text, true))
                .toList());
        blocks.add(new Document.Table(head, rows, "l" + "r".repeat(head.size() - 1), true));
    }

    private static List<String> inBinary(String label, Num value, int bits) {
        String digits = ((Whole) value).big().toString(2);
        String padded = "0".repeat(bits - digits.length()) + digits;
        List<String> row = new ArrayList<>(List.of(label, Spelling.of(value)));
        if (bits > MOST_COLUMNS) {
            row.add(padded);
        } else {
            padded.chars().forEach(digit -> row.add(Character.toString(digit)));
        }
        return row;
    }

    /** Each line is a paragraph, but the indented lines below a colon are a list. */
    private void prose(Consumer<Page> writer) {
        Page page = new Page(UNWRAPPED);
        writer.accept(page);
        Deque<String> lines = new ArrayDeque<>(page.toString().lines().toList());
        while (!lines.isEmpty()) {
            String line = lines.remove();
            blocks.add(new Document.Paragraph(line.strip(), line.endsWith(":") ? below(line, lines) : List.of()));
        }
    }

    private static List<Document.Paragraph> below(String head, Deque<String> lines) {
        List<Document.Paragraph> items = new ArrayList<>();
        while (!lines.isEmpty() && indent(lines.element()) > indent(head)) {
            String line = lines.remove();
            items.add(new Document.Paragraph(line.strip(), below(line, lines)));
        }
        return items;
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
