package dev.grundy.cli.repl;

import dev.grundy.model.game.DigraphGame;
import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.render.MoveText;
import dev.grundy.render.Page;
import dev.grundy.render.Style;
import dev.grundy.render.text.ProseText;
import dev.grundy.report.Analysis;
import java.util.ArrayList;
import java.util.List;

/** Shows a position in play, and the moves from it. */
final class PlayScreen {
    private static final int MOST_PARTS = 40;
    private static final int CHIPS_IN_GROUP = 5;

    private PlayScreen() {}

    /** The position as it is written, and then each part; a heap as a row of chips, where that fits. */
    static void position(Position position, Page page) {
        page.wrap(title(position), 4, page.style()::bold);
        List<Part> parts = position.parts();
        List<Part> shown = parts.subList(0, Math.min(parts.size(), MOST_PARTS));
        int digits = Integer.toString(shown.size()).length();
        int widest = shown.stream()
                .mapToInt(part -> Page.width(MoveText.part(part)))
                .filter(width -> width < 20)
                .max()
                .orElse(0);
        for (int i = 0; i < shown.size(); i++) {
            String number = isSum(position) ? "  part " + Page.padLeft(Integer.toString(i + 1), digits) + ": " : "";
            String label = isSum(position) ? number + Page.padRight(MoveText.part(shown.get(i)), widest) : "";
            String chips = chips(shown.get(i), page.style().width() - Page.width(label) - 3, page.style());
            if (!(label + chips).isEmpty()) {
                page.wrap((label + "  " + chips).stripTrailing(), 4);
            }
        }
        ProseText.omitted(Listing.of(parts, MOST_PARTS), "part", page);
    }

    /** The moves, numbered, in as many columns as fit. */
    static void moves(Listing<Analysis.Choice> moves, boolean inSum, Page page) {
        List<String> cells = new ArrayList<>();
        int digits = Integer.toString(moves.shown().size()).length();
        for (Analysis.Choice choice : moves.shown()) {
            String left = MoveText.after(choice);
            cells.add("  " + Page.padLeft("#" + (cells.size() + 1), digits + 1) + " " + MoveText.action(choice, inSum)
                    + " " + page.style().arrow() + " " + (left.length() <= 24 ? left : MoveText.target(choice)));
        }
        int widest = cells.stream().mapToInt(Page::width).max().orElse(0) + 1;
        int columns = Math.max(1, page.style().width() / widest);
        int rows = (cells.size() + columns - 1) / columns;
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int i = row; i < cells.size(); i += rows) {
                line.append(Page.padRight(cells.get(i), widest));
            }
            page.wrap(line.toString().stripTrailing(), 4);
        }
        ProseText.omitted(moves, "move", page);
    }

    static String title(Position position) {
        return Placement.title(position.entry(), position.convention());
    }

    static boolean isSum(Position position) {
        return !(position.entry() instanceof Part);
    }

    private static String chips(Part part, int room, Style style) {
        if (!(part.state() instanceof Int heap)
                || part.game() instanceof DigraphGame
                || heap.value() > room
                || heap.value() + (heap.value() - 1) / CHIPS_IN_GROUP > room) {
            return "";
        }
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < heap.value(); i++) {
            row.append(i > 0 && i % CHIPS_IN_GROUP == 0 ? " " : "").append(style.unicode() ? '●' : 'o');
        }
        return row.toString();
    }
}
