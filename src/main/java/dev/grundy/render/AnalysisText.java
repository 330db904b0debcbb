package dev.grundy.render;

import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Whole;
import dev.grundy.report.Analysis;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of {@code sum}. */
final class AnalysisText {
    private final Analysis analysis;
    private final Page page;
    private final Style style;

    AnalysisText(Analysis analysis, Page page) {
        this.analysis = analysis;
        this.page = page;
        this.style = page.style();
    }

    void write() {
        page.wrap(analysis.title(), 4, style::bold);
        List<Analysis.Summand> terms = analysis.parts().shown();
        Num value = analysis.value();
        if (value == null) {
            page.wrap("  " + analysis.theorem(), 2);
        } else if (isNimSum()) {
            for (Analysis.Summand term : terms) {
                page.wrap(
                        "  part " + term.number() + ": " + term.part().game().name() + " at "
                                + MoveText.state(term.part().state()) + " has value " + style.number(term.value()),
                        4);
            }
            page.omitted(analysis.parts(), "  ", "part");
            page.wrap("  nim-sum: " + nimSum(value), 4);
        } else {
            page.wrap("  " + valueName() + ": " + style.number(value), 4);
        }
        reasons();
        outcome();
        winningMoves();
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
                .forEach(reason -> page.wrap("  (" + reason + ")", 1, style::dim));
    }

    void outcome() {
        String because = analysis.value() instanceof Whole value
                ? "The " + (isNimSum() ? "nim-sum" : valueName()) + " is " + (value.signum() == 0 ? "" : "not ")
                        + "0, so the"
                : "The";
        page.wrap(
                switch (analysis.outcome()) {
                    case N -> because + " player to move wins: an N-position.";
                    case P -> because + " player to move loses: a P-position.";
                    case DRAW -> "Neither player can force a win: with best play the game never ends, a draw.";
                },
                0);
        if (analysis.outcome() == Outcome.N && analysis.winning().total().signum() == 0) {
            page.wrap("There is no move, and in misère play the player who cannot move has won.", 0);
        }
    }

    void winningMoves() {
        Listing<Analysis.Choice> winning = analysis.winning();
        if (winning.total().signum() == 0) {
            return;
        }
        page.line(English.count(winning.total(), "winning move") + ":");
        winning.shown().forEach(choice -> page.wrap("  " + move(choice), 4, style::good));
        page.omitted(winning, "  ", "winning move");
        quickest();
    }

    void quickest() {
        if (analysis.position().convention() == Convention.LOOPY
                && analysis.winning().total().compareTo(BigInteger.ONE) > 0) {
            Analysis.Choice quickest = analysis.quickest();
            page.wrap(
                    quickest == null
                            ? "Each keeps the win, but the game is too large to tell which brings the end nearer."
                            : "To be sure that play ends, take the quickest, to " + MoveText.after(quickest) + ".",
                    2);
        }
    }

    String move(Analysis.Choice choice) {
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
