package dev.grundy.render.text;

import dev.grundy.render.MoveText;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import dev.grundy.render.document.WorkingDocument;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The tables of {@code explain}, as text. */
final class WorkingText {
    private WorkingText() {}

    static void options(Working.ByOptions working, Page page) {
        if (!working.options().shown().isEmpty()) {
            page.columns(WorkingDocument.optionRows(working, page.style()), "llll");
            ProseText.omitted(working.options(), "option", page);
        }
    }

    static void columns(Working.ByColumns working, Page page) {
        Analysis analysis = working.analysis();
        Style style = page.style();
        BigInteger nimSum = working.nimSum();
        List<Analysis.Summand> terms = analysis.parts().shown();
        int bits = working.bits();
        List<String> places = WorkingDocument.places(bits);
        List<List<String>> labels = new ArrayList<>();
        for (Analysis.Summand term : terms) {
            labels.add(List.of(
                    "part " + term.number() + ": " + Page.safe(MoveText.part(term.part())),
                    term.finiteValue().toString()));
        }
        labels.add(List.of("nim-sum", nimSum.toString()));
        int names = labels.stream()
                .mapToInt(label -> Page.width(label.get(0)))
                .max()
                .orElse(0);
        int numbers = Math.max(
                5,
                labels.stream().mapToInt(label -> label.get(1).length()).max().orElse(0));
        int cell = places.size() == bits ? places.get(0).length() + 1 : 1;
        String equals = cell == 1 ? " = " : " =";
        String margin = " ".repeat(2 + names + 2 + numbers + equals.length());
        page.line(
                Page.padLeft("value", margin.length() - equals.length())
                        + " ".repeat(equals.length())
                        + row(places, cell),
                style::dim);
        for (int i = 0; i < labels.size(); i++) {
            BigInteger value = i < terms.size() ? terms.get(i).finiteValue() : nimSum;
            if (i == terms.size()) {
                ProseText.omitted(analysis.parts(), "part", page);
                page.line(margin + style.rule(bits * cell));
            }
            page.line("  " + Page.padRight(labels.get(i).get(0), names) + "  "
                    + Page.padLeft(labels.get(i).get(1), numbers) + equals
                    + row(WorkingDocument.digits(value, bits), cell));
        }
        if (nimSum.signum() != 0) {
            String before = " ".repeat((bits - nimSum.bitLength() + 1) * cell - 1);
            page.line(margin + before + "^ leading odd column", style::accent);
        }
    }

    private static String row(List<String> cells, int width) {
        return cells.stream().map(cell -> Page.padLeft(cell, width)).collect(Collectors.joining());
    }
}
