package dev.grundy.cli.repl;

import dev.grundy.dialogue.Wording;
import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Position;
import dev.grundy.render.Page;
import dev.grundy.render.scene.SceneText;
import dev.grundy.render.text.ProseText;
import dev.grundy.report.Analysis;
import dev.grundy.report.Picture;
import dev.grundy.run.play.Match;
import java.util.ArrayList;
import java.util.List;

/** Shows a position in play, and the moves from it. */
final class PlayScreen {
    private PlayScreen() {}

    /** The position as it is written, unless that is long and there is a picture; and then the picture. */
    static void position(Match match, Page page) {
        Position position = match.position();
        Listing<Picture.Panel> panels = match.picture();
        boolean isWhole = Picture.isWhole(panels);
        page.title(isWhole ? Placement.caption(position) : Placement.title(position.entry(), position.convention()));
        if (isWhole || panels.shown().size() > 1) {
            SceneText.write(panels, page);
        }
    }

    /** The moves, numbered, in as many columns as fit. */
    static void moves(Match match, int most, Page page) {
        Listing<Analysis.Choice> moves = match.choices(most);
        List<String> cells = new ArrayList<>();
        int digits = Integer.toString(moves.shown().size()).length();
        for (String move : Wording.listed(moves.shown(), match.position(), page.style())) {
            cells.add("  " + Page.padLeft("#" + (cells.size() + 1), digits + 1) + " " + move);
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
}
