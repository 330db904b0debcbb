package dev.grundy.data;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Cuts text into rows of cells, with the quotes of CSV. */
final class Cells extends AbstractBaseCsvCallbackHandler<Cells.Row> {
    /** A cell. Without quotes, it has no space at either end. */
    record Cell(String text, boolean quoted) {
        boolean isBlank() {
            return !quoted && text.isEmpty();
        }
    }

    /** A row, with the line on which it starts. */
    record Row(Span line, List<Cell> cells) {}

    private final Span part;
    private List<Cell> cells = new ArrayList<>();

    private Cells(Span part) {
        this.part = part;
    }

    static List<Row> read(Span part, char separator) {
        return read(part, part.text(), separator);
    }

    /** Reads a text that stands for a part of a file, line for line. */
    static List<Row> read(Span part, String text, char separator) {
        Cells handler = new Cells(part);
        List<Row> rows = new ArrayList<>();
        try {
            CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .maxBufferSize(Integer.MAX_VALUE)
                    .build(handler, text)
                    .forEach(rows::add);
        } catch (CsvParseException e) {
            throw Problem.error("a quote on this line is never closed, or its cell goes on after the closing quote")
                    .at(handler.line())
                    .help("put the whole cell in quotes, and double each quote inside it, as in `\"a \"\"b\"\" c\"`");
        }
        return rows;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        String text = new String(buffer, offset, length);
        cells.add(new Cell(quoted ? text : trim(text, ""), quoted));
    }

    @Override
    protected Row buildRecord() {
        Row row = new Row(line(), cells);
        cells = new ArrayList<>(cells.size());
        return row;
    }

    private Span line() {
        return part.source()
                .line(Math.min(
                        part.line() + (int) getStartingLineNumber() - 1,
                        part.source().lineCount()));
    }

    /** The text without spaces of any kind, or any of those signs, at its ends. */
    static String trim(String text, String signs) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start), signs)) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1), signs)) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isPadding(char c, String signs) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || signs.indexOf(c) >= 0;
    }
}
