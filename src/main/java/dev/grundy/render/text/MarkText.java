package dev.grundy.render.text;

import dev.grundy.render.DiagnosticText;
import dev.grundy.render.Labels;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import dev.grundy.report.Grade;
import dev.grundy.report.Mark;
import dev.grundy.report.MarkSheet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Marks as text. */
public final class MarkText {
    private MarkText() {}

    /** Why a question has its grade, to hand back. */
    public static String of(Mark mark, Style style) {
        if (mark.result() != null) {
            return TextFormat.of(mark.result(), style);
        }
        Page page = new Page(style);
        page.painted(style.bad(mark.grade().word().toUpperCase(Locale.ROOT)) + " " + Page.safe(mark.label()));
        if (mark.grade() == Grade.UNANSWERED) {
            mark.problems().forEach(problem -> {
                page.wrap("  " + problem.message(), 4);
                problem.help().forEach(help -> page.wrap("  " + help, 4));
            });
        } else {
            mark.problems()
                    .forEach(problem ->
                            DiagnosticText.of(problem, style).lines().forEach(line -> page.painted("  " + line)));
        }
        return page.toString();
    }

    /** A line is never wrapped, so that it can be searched for. */
    public static String of(MarkSheet sheet, Style style) {
        List<List<String>> cells = sheet.cells().stream()
                .map(line -> line.stream().map(Labels::visible).toList())
                .toList();
        int[] widths = Page.widths(cells, cells.get(0).size());
        Page page = new Page(style);
        for (int row = 0; row < cells.size(); row++) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < widths.length; i++) {
                String cell = cells.get(row).get(i);
                String padded = i == widths.length - 1 ? Page.padLeft(cell, widths[i]) : Page.padRight(cell, widths[i]);
                boolean isGrade = row > 0 && i > 0 && i < widths.length - 1;
                line.add(
                        isGrade
                                ? paint(
                                        padded,
                                        sheet.rows().get(row - 1).grades().get(i - 1),
                                        style)
                                : padded);
            }
            page.painted(row == 0 ? style.bold(line.toString()) : line.toString());
        }
        return page.toString();
    }

    private static String paint(String cell, Grade grade, Style style) {
        return switch (grade) {
            case PASSED -> style.good(cell);
            case UNDECIDED -> style.accent(cell);
            case FAILED, UNANSWERED, ERROR, LIMIT -> style.bad(cell);
        };
    }
}
