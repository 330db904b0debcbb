package dev.grundy.render.document;

import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Whole;
import dev.grundy.render.MoveText;
import dev.grundy.render.Style;
import dev.grundy.render.document.Document.Paragraph;
import dev.grundy.render.document.Document.Role;
import dev.grundy.report.Analysis;
import dev.grundy.report.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The sentences that follow the table of {@code explain}. */
public final class WorkingProse implements Working.Visitor {
    private final Analysis analysis;
    private final Style style;
    private final List<Paragraph> prose = new ArrayList<>();
    private final AnalysisProse summary;

    private WorkingProse(Analysis analysis, Style style) {
        this.analysis = analysis;
        this.style = style;
        this.summary = new AnalysisProse(analysis, style, prose);
    }

    public static List<Paragraph> of(Working working, Style style) {
        WorkingProse writer = new WorkingProse(working.analysis(), style);
        working.acceptWorking(writer);
        return writer.prose;
    }

    @Override
    public void visit(Working.ByOptions working) {
        mex(working.options());
        summary.reasons();
        summary.outcome();
        summary.winningMoves();
    }

    @Override
    public void visit(Working.ByColumns working) {
        summary.reasons();
        summary.outcome();
        needs(working.needs());
    }

    private void mex(Listing<Working.Option> options) {
        Num value = analysis.value();
        if (value == null) {
            summary.say(Role.NOTE, analysis.theorem());
            return;
        }
        String text = style.number(value);
        SetValue values =
                SetValue.of(options.shown().stream().map(Working.Option::value).toList());
        if (values.size() == 0 && analysis.position().convention() == Convention.MISERE) {
            summary.say(Role.NOTE, "there is no option, and a sink has the misère value 1");
        } else if (!(value instanceof Whole whole)) {
            summary.say(
                    Role.NOTE,
                    "the value is " + text + ": the opponent can keep play from settling on the options' mex");
        } else if (options.omitted().signum() > 0) {
            String below = whole.signum() == 0 ? "" : "every value below " + text + " occurs among the options, and ";
            summary.say(Role.NOTE, below + "no option has the value " + text + ", so the mex is " + text);
        } else {
            String set = values.list().stream().map(v -> style.number((Num) v)).collect(Collectors.joining(", "));
            summary.say(Role.ITEM, summary.valueName() + " = mex {" + set + "} = " + text);
        }
    }

    private void needs(List<Working.Need> needs) {
        if (needs.isEmpty()) {
            summary.say(
                    Role.PLAIN, "Every column is even. Any move changes one part's value, and so makes a column odd.");
            return;
        }
        String xorSum = style.xor() + " " + style.number(Objects.requireNonNull(analysis.value()));
        List<Paragraph> parts = new ArrayList<>();
        needs.forEach(need -> parts.add(need(need, xorSum)));
        parts.addAll(Paragraph.omitted(analysis.parts(), "part"));
        prose.add(new Paragraph(Role.PLAIN, "To leave 0, one part must move to its value " + xorSum + ":", parts));
        summary.quickest();
    }

    private Paragraph need(Working.Need need, String xorSum) {
        BigInteger own = ((Whole) need.term().value()).big();
        String head = "part " + need.term().number() + " needs " + own + " " + xorSum + " = " + need.value();
        if (need.moves().shown().isEmpty()) {
            return new Paragraph(
                    Role.ITEM,
                    head + ", but no move from " + MoveText.part(need.term().part()) + " gives that");
        }
        return new Paragraph(
                Role.ITEM,
                head + (need.value().compareTo(own) > 0 ? ", which raises its value:" : ":"),
                summary.moves(need.moves(), "move"));
    }
}
