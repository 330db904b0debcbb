package dev.grundy.render;

import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Whole;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The text of {@code explain}. */
final class WorkingText {
    /** Up to this many binary columns are headed by their place values. */
    private static final int HEADED_COLUMNS = 10;

    private final Analysis analysis;
    private final Page page;
    private final Style style;
    private final AnalysisText summary;

    WorkingText(Analysis analysis, Page page) {
        this.analysis = analysis;
        this.page = page;
        this.style = page.style();
        this.summary = new AnalysisText(analysis, page);
    }

    void write(Working working) {
        page.wrap(analysis.title(), 4, style::bold);
        if (working instanceof Working.ByOptions byOptions) {
            options(byOptions.options());
        } else {
            columns(((Whole) Objects.requireNonNull(analysis.value())).big());
        }
        conclusion(working);
    }

    /** The sentences that follow the table. */
    void conclusion(Working working) {
        if (working instanceof Working.ByColumns columns) {
            summary.reasons();
            summary.outcome();
            needs(columns.needs());
        } else {
            mex(((Working.ByOptions) working).options());
            summary.reasons();
            summary.outcome();
            summary.winningMoves();
        }
    }

    private void options(Listing<Working.Option> options) {
        if (options.shown().isEmpty()) {
            return;
        }
        page.columns(optionRows(options, analysis, style), "llll");
        page.omitted(options, "  ", "option");
    }

    /** A head, and a row for each option. */
    static List<List<String>> optionRows(Listing<Working.Option> options, Analysis analysis, Style style) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("move", "option", "N/P", "value")));
        for (Working.Option option : options.shown()) {
            String terms =
                    option.terms().stream().map(style::number).collect(Collectors.joining(" " + style.xor() + " "));
            rows.add(List.of(
                    MoveText.action(option.choice(), analysis.isSum()),
                    MoveText.after(option.choice()),
                    Spelling.of(option.outcome()),
                    (terms.isEmpty() ? "" : terms + " = ") + style.number(option.value())));
        }
        return rows;
    }

    private void mex(Listing<Working.Option> options) {
        Num value = analysis.value();
        if (value == null) {
            page.wrap("  " + analysis.theorem(), 2);
            return;
        }
        String text = style.number(value);
        SetValue values =
                SetValue.of(options.shown().stream().map(Working.Option::value).toList());
        if (values.size() == 0 && analysis.position().convention() == Convention.MISERE) {
            page.wrap("  there is no option, and a sink has the misère value 1", 2);
        } else if (!(value instanceof Whole whole)) {
            page.wrap("  the value is " + text + ": the opponent can keep play from settling on the options' mex", 2);
        } else if (options.omitted().signum() > 0) {
            String below = whole.signum() == 0 ? "" : "every value below " + text + " occurs among the options, and ";
            page.wrap("  " + below + "no option has the value " + text + ", so the mex is " + text, 2);
        } else {
            String set = values.list().stream().map(v -> style.number((Num) v)).collect(Collectors.joining(", "));
            page.wrap("  " + summary.valueName() + " = mex {" + set + "} = " + text, 4);
        }
    }

    private void columns(BigInteger nimSum) {
        List<Analysis.Summand> terms = analysis.parts().shown();
        int bits = Math.max(1, nimSum.bitLength());
        List<List<String>> labels = new ArrayList<>();
        for (Analysis.Summand term : terms) {
            bits = Math.max(bits, valueOf(term).bitLength());
            labels.add(List.of(
                    "part " + term.number() + ": " + Page.safe(MoveText.part(term.part())),
                    valueOf(term).toString()));
        }
        labels.add(List.of("nim-sum", nimSum.toString()));
        int names = labels.stream()
                .mapToInt(label -> Page.width(label.get(0)))
                .max()
                .orElse(0);
        int numbers = Math.max(
                5,
                labels.stream().mapToInt(label -> label.get(1).length()).max().orElse(0));
        int cell = bits <= HEADED_COLUMNS ? Integer.toString(1 << (bits - 1)).length() + 1 : 1;
        String equals = cell == 1 ? " = " : " =";
        String margin = " ".repeat(2 + names + 2 + numbers + equals.length());
        page.line(
                Page.padLeft("value", margin.length() - equals.length())
                        + " ".repeat(equals.length())
                        + (bits <= HEADED_COLUMNS ? row(bits, cell, bit -> Integer.toString(1 << bit)) : "in binary"),
                style::dim);
        for (int i = 0; i < labels.size(); i++) {
            BigInteger value = i < terms.size() ? valueOf(terms.get(i)) : nimSum;
            if (i == terms.size()) {
                page.omitted(analysis.parts(), "  ", "part");
                page.line(margin + style.rule(bits * cell));
            }
            page.line("  " + Page.padRight(labels.get(i).get(0), names) + "  "
                    + Page.padLeft(labels.get(i).get(1), numbers) + equals
                    + row(bits, cell, bit -> value.testBit(bit) ? "1" : "0"));
        }
        if (nimSum.signum() != 0) {
            String before = " ".repeat((bits - nimSum.bitLength() + 1) * cell - 1);
            page.line(margin + before + "^ leading odd column", style::accent);
        }
    }

    private static String row(int bits, int cell, IntFunction<String> digit) {
        StringBuilder row = new StringBuilder();
        for (int bit = bits - 1; bit >= 0; bit--) {
            row.append(Page.padLeft(digit.apply(bit), cell));
        }
        return row.toString();
    }

    private void needs(List<Working.Need> needs) {
        if (needs.isEmpty()) {
            page.wrap("Every column is even. Any move changes one part's value, and so makes a column odd.", 0);
            return;
        }
        String nimSum = style.number(Objects.requireNonNull(analysis.value()));
        page.wrap("To leave 0, one part must move to its value " + style.xor() + " " + nimSum + ":", 0);
        for (Working.Need need : needs) {
            BigInteger own = valueOf(need.term());
            String head = "  part " + need.term().number() + " needs " + own + " " + style.xor() + " " + nimSum + " = "
                    + need.value();
            if (need.moves().shown().isEmpty()) {
                page.wrap(
                        head + ", but no move from " + MoveText.part(need.term().part()) + " gives that", 4);
                continue;
            }
            page.wrap(head + (need.value().compareTo(own) > 0 ? ", which raises its value:" : ":"), 4);
            need.moves().shown().forEach(choice -> page.wrap("    " + summary.move(choice), 4, style::good));
            page.omitted(need.moves(), "    ", "move");
        }
        page.omitted(analysis.parts(), "  ", "part");
        summary.quickest();
    }

    private static BigInteger valueOf(Analysis.Summand term) {
        return ((Whole) term.value()).big();
    }
}
