package dev.grundy.render.document;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Locale;
import dev.grundy.render.Page;
import java.util.stream.Stream;
/** A document as a piece of LaTeX to {@code \input}. Its first line names the packages that it needs. */
public final class Latex {
    /** The width of a plain article's line, in digits, and that of the gap between two columns. */
    private static final double LINE = 69;

    private static final double GAP = 1.6;

    private final StringBuilder text = new StringBuilder();

    private Latex() {}

    public static String of(Document document) {
        Latex latex = new Latex();
        latex.line("% \\usepackage{array,booktabs,longtable}");
        latex.line("\\begingroup");
        latex.line("\\setlength{\\tabcolsep}{4pt}");
        latex.line("\\setlength{\\LTleft}{0pt}\\setlength{\\LTpre}{\\medskipamount}\\setlength{\\LTpost}{\\medskipamount}");
        if (!document.title().isEmpty()) {
            latex.line("\\par\\noindent\\textbf{" + Tex.escape(document.title()) + "}\\par\\nopagebreak");
        }
        for (Document.Block block : document.blocks()) {
            if (block instanceof Document.Paragraph paragraph) {
                latex.paragraph("\\par\\noindent ", paragraph);
            } else {
                latex.table((Document.Table) block);
            }
        }
        latex.line("\\par\\endgroup");
        return latex.text.toString();
    }

    private void paragraph(String start, Document.Paragraph paragraph) {
        line(start + Tex.escape(paragraph.text()));
        if (!paragraph.items().isEmpty()) {
            line("\\begin{itemize}");
            paragraph.items().forEach(item -> paragraph("\\item ", item));
            line("\\end{itemize}");
        }
    }

    private void table(Document.Table table) {
        line("\\begin{longtable}{" + columns(table) + "}");
        line("\\toprule");
        row(table.head());
        line("\\midrule");
        line("\\endhead");
        for (int i = 0; i < table.rows().size(); i++) {
            if (table.endsInTotal() && i == table.rows().size() - 1) {
                line("\\midrule");
            }
            row(table.rows().get(i));
        }
        line("\\bottomrule");
        line("\\end{longtable}");
    }

    /** If the table is wider than the line, its long columns of text share what the others leave, and wrap. */
    private static String columns(Document.Table table) {
        int count = table.alignment().length();
        double[] widths = IntStream.range(0, count)
                .mapToDouble(i -> Stream.concat(Stream.of(table.head()), table.rows().stream())
                        .mapToInt(row -> Page.width(row.get(i).text()))
                        .max()
                        .orElse(0))
                .toArray();
        double room = LINE - GAP * count;
        double excess = Arrays.stream(widths).sum() - room;
        IntPredicate wraps = i -> excess > 0 && table.alignment().charAt(i) == 'l' && widths[i] > room / count;
        double wrapped = IntStream.range(0, count).filter(wraps).mapToDouble(i -> widths[i]).sum();
        StringBuilder columns = new StringBuilder();
        for (int i = 0; i < count; i++) {
            if (wraps.test(i)) {
                double share = Math.max(0.1, widths[i] * (1 - excess / wrapped) / LINE - 0.02);
                columns.append(String.format(Locale.ROOT, ">{\\raggedright\\arraybackslash}p{%.2f\\linewidth}", share));
            } else {
                columns.append(table.alignment().charAt(i));
            }
        }
        return columns.toString();
    }

    private void row(List<Document.Text> cells) {
        String row = cells.stream().map(Latex::cell).collect(Collectors.joining(" & "));
        // A rule would take a bracket that follows it for its own options.
        line((row.startsWith("(") ? "{}" : "") + row + " \\\\");
    }

    private static String cell(Document.Text cell) {
        String tex = cell.text().matches("-[0-9/]+") ? "$" + cell.text() + "$" : Tex.escape(cell.text());
        return cell.bold() ? "\\textbf{" + tex + "}" : tex;
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
