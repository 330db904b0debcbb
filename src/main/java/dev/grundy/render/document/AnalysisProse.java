package dev.grundy.render.document;

import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Whole;
import dev.grundy.render.MoveText;
import dev.grundy.render.Style;
import dev.grundy.render.document.Document.Paragraph;
import dev.grundy.render.document.Document.Role;
import dev.grundy.report.Analysis;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sentences of {@code sum}, some of which {@code explain} also says. */
public final class AnalysisProse {
    private final Analysis analysis;
    private final Style style;
    private final List<Paragraph> prose;

    /** Adds its sentences to {@code prose}. */
    AnalysisProse(Analysis analysis, Style style, List<Paragraph> prose) {
        this.analysis = analysis;
        this.style = style;
        this.prose = prose;
    }

    public static List<Paragraph> of(Analysis analysis, Style style) {
        AnalysisProse sum = new AnalysisProse(analysis, style, new ArrayList<>());
        sum.value();
        sum.reasons();
        sum.outcome();
        sum.winningMoves();
        return sum.prose;
    }

    void say(Role role, String sentence) {
        prose.add(new Paragraph(role, sentence));
    }

    private void value() {
        Num value = analysis.value();
        if (value == null) {
            say(Role.NOTE, analysis.theorem());
        } else if (isNimSum()) {
            for (Analysis.Summand term : analysis.parts().shown()) {
                say(
                        Role.ITEM,
                        "part " + term.number() + ": " + term.part().game().name() + " at "
                                + MoveText.state(term.part().state()) + " has value " + style.number(term.value()));
            }
            prose.addAll(Paragraph.omitted(analysis.parts(), "part"));
            say(Role.ITEM, "nim-sum: " + nimSum(value));
        } else {
            say(Role.ITEM, valueName() + ": " + style.number(value));
        }
    }

    private String nimSum(Num value) {
        Stream<String> terms = analysis.parts().shown().stream().map(term -> style.number(term.value()));
        return Stream.concat(terms, analysis.parts().omitted().signum() > 0 ? Stream.of("...") : Stream.of())
                        .collect(Collectors.joining(" " + style.xor() + " "))
                + " = " + style.number(value);
    }

    /** The theorems that gave the parts' values. */
    void reasons() {
        analysis.parts().shown().stream()
                .map(Analysis.Summand::reason)
                .filter(reason -> !reason.isEmpty())
                .distinct()
                .forEach(reason -> say(Role.ASIDE, "(" + reason + ")"));
    }

    void outcome() {
        String because = analysis.value() instanceof Whole value
                ? "The " + (isNimSum() ? "nim-sum" : valueName()) + " is " + (value.signum() == 0 ? "" : "not ")
                        + "0, so the"
                : "The";
        say(
                Role.PLAIN,
                switch (analysis.outcome()) {
                    case N -> because + " player to move wins: an N-position.";
                    case P -> because + " player to move loses: a P-position.";
                    case DRAW -> "Neither player can force a win: with best play the game never ends, a draw.";
                });
        if (analysis.outcome() == Outcome.N && analysis.winning().total().signum() == 0) {
            say(Role.PLAIN, "There is no move, and in misère play the player who cannot move has won.");
        }
    }

    void winningMoves() {
        Listing<Analysis.Choice> winning = analysis.winning();
        if (winning.total().signum() == 0) {
            return;
        }
        prose.add(new Paragraph(
                Role.COUNT, English.count(winning.total(), "winning move") + ":", moves(winning, "winning move")));
        quickest();
    }

    void quickest() {
        if (analysis.position().convention() == Convention.LOOPY
                && analysis.winning().total().compareTo(BigInteger.ONE) > 0) {
            Analysis.Choice quickest = analysis.quickest();
            say(
                    Role.ADVICE,
                    quickest == null
                            ? "Each keeps the win, but the game is too large to tell which brings the end nearer."
                            : "To be sure that play ends, take the quickest, to " + MoveText.after(quickest) + ".");
        }
    }

    List<Paragraph> moves(Listing<Analysis.Choice> moves, String noun) {
        List<Paragraph> items = new ArrayList<>();
        moves.shown().forEach(choice -> items.add(new Paragraph(Role.WINNING_MOVE, move(choice))));
        items.addAll(Paragraph.omitted(moves, noun));
        return items;
    }

    private String move(Analysis.Choice choice) {
        String move = MoveText.of(choice, analysis.isSum(), style);
        return analysis.isSum() ? move + ", leaving " + MoveText.after(choice) : move;
    }

    String valueName() {
        return analysis.position().convention() == Convention.MISERE ? "misère value" : "value";
    }

    private boolean isNimSum() {
        return analysis.parts().shown().size() > 1;
    }
}
