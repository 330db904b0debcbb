package dev.grundy.playground.play;

import dev.grundy.dialogue.Dialogue;
import dev.grundy.dialogue.Wording;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Spelling;
import dev.grundy.render.Style;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.report.Analysis;
import dev.grundy.run.picture.Scenes;
import dev.grundy.run.play.Match;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves that the page offers in one position, each with a line that plays it there and nowhere else. */
final class Offers {
    /** No typed move starts so, since no expression does. */
    static final String PREFIX = "@@";

    private static final int MOST_ON_TABLE = 3000;

    /** Enough to show what the moves of a vast part look like. */
    private static final int SAMPLE = 12;

    /**
     * A move.
     *
     * @param number the one that may be typed for it; 0 if it has none
     * @param isOneOfAll whether all its part's moves are offered, as they must be if its spots are not to mislead
     */
    private record Offer(Analysis.Choice choice, int number, boolean isOneOfAll) {}

    private final List<Offer> offers = new ArrayList<>();
    private final List<String> texts;
    private final BigInteger total;
    private final int stamp;

    Offers(Match match) {
        Position position = match.position();
        int parts = position.parts().size();
        BigInteger passed = BigInteger.ZERO;
        for (int part = 0; part < parts && (part < Scenes.MOST_PANELS || offers.size() < Dialogue.MOST_MOVES); part++) {
            Listing<Analysis.Choice> own = match.choices(part, Math.max(SAMPLE, MOST_ON_TABLE - offers.size()));
            boolean areAll = own.omitted().signum() == 0;
            int first = passed.min(BigInteger.valueOf(Dialogue.MOST_MOVES)).intValue() + 1;
            for (int i = 0; i < (areAll ? own.shown().size() : SAMPLE); i++) {
                offers.add(new Offer(own.shown().get(i), first + i <= Dialogue.MOST_MOVES ? first + i : 0, areAll));
            }
            passed = passed.add(own.total());
        }
        this.total = parts <= Scenes.MOST_PANELS ? passed : match.choices(0).total();
        this.texts = Wording.listed(choices(), position, Style.PLAIN);
        this.stamp = Spelling.brief(position, Integer.MAX_VALUE).hashCode();
    }

    List<Analysis.Choice> choices() {
        return offers.stream().map(Offer::choice).toList();
    }

    /** Null if the line was given for another position. */
    Analysis.@Nullable Choice playedBy(String line) {
        for (int i = 0; i < offers.size(); i++) {
            if (line(i).equals(line)) {
                return offers.get(i).choice;
            }
        }
        return null;
    }

    void write(JsonWriter json, Table table) {
        List<List<Way>> ways = new ArrayList<>();
        Set<List<Integer>> cuts = new HashSet<>();
        int onTable = 0;
        for (Offer offer : offers) {
            List<Way> own = offer.isOneOfAll ? table.ways(offer.choice) : List.of();
            onTable += own.isEmpty() ? 0 : 1;
            // Edges between the same vertices leave the same drawing, so the first move speaks for them all.
            boolean isCut = Objects.requireNonNull(offer.choice.manner()).motif() == Motif.GROUNDED
                    && Wording.isEdge(offer.choice);
            ways.add(own.stream().filter(way -> !isCut || cuts.add(way.picks())).toList());
        }
        json.key("moves").objects(indices(), i -> {
            json.key("line").text(line(i));
            json.key("text").text(texts.get(i));
            if (offers.get(i).number > 0) {
                json.key("number").number(offers.get(i).number);
            }
            json.key("ways").objects(ways.get(i), way -> {
                Table.write(json, "picks", way.picks());
                Table.write(json, "marks", way.marks());
            });
        });
        int listed = Math.min(offers.size(), Dialogue.MOST_MOVES);
        BigInteger unlisted = total.subtract(BigInteger.valueOf(listed));
        json.key("listed").number(listed);
        json.key("count").text(count(total, "move"));
        json.key("unlisted").text(unlisted.signum() == 0 ? "" : "and " + count(unlisted, "more move"));
        json.key("onTable").text(onTable == 0 ? "none" : total.equals(BigInteger.valueOf(onTable)) ? "all" : "some");
    }

    private List<Integer> indices() {
        return IntStream.range(0, offers.size()).boxed().toList();
    }

    private static String count(BigInteger count, String noun) {
        return English.shorten(English.grouped(count), 30) + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
    }

    private String line(int index) {
        return PREFIX + index + ":"
                + Integer.toHexString(31 * stamp + texts.get(index).hashCode());
    }
}
