package dev.grundy.playground.play;

import dev.grundy.dialogue.Dialogue;
import dev.grundy.dialogue.Remark;
import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.render.Style;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.report.Analysis;
import dev.grundy.run.play.Match;
import dev.grundy.session.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A match that the page advances, a line at a time. */
public final class PlayedGame {
    private final Match match;
    private final Dialogue dialogue;

    /** A layout is kept once it is called for, so that a row does not become a pile when it gets short. */
    private final Map<Ruleset, HeapWays.Layout> layouts = new HashMap<>();

    private final List<Remark> remarks = new ArrayList<>();

    /** The table on which the engine makes its reply to the latest line. */
    private @Nullable Table beforeReply;

    public PlayedGame(Match match, Player.StateReader states) {
        this.match = match;
        this.dialogue = new Dialogue(match, states, Style.PLAIN, this::hear);
    }

    /**
     * Takes a line as at the prompt, or one that a turn gave for a move, and gives the page's {@code Turn} as JSON. The
     * empty line asks how the game stands. A line that ends in an exception has changed nothing.
     */
    public String act(String line) {
        Runnable restore = match.bookmark();
        boolean isDone = false;
        try {
            remarks.clear();
            beforeReply = null;
            take(line.strip());
            String turn = turn(Dialogue.word(line.strip()).equals("moves"));
            isDone = true;
            return turn;
        } finally {
            if (!isDone) {
                restore.run();
            }
        }
    }

    private void take(String line) {
        String word = Dialogue.word(line);
        if (word.equals("undo")) {
            if (dialogue.answer(line)) {
                say(Remark.Kind.PLAIN, "The move is taken back.");
            }
        } else if (dialogue.hasEnded() || word.equals("moves")) {
            return;
        } else if (word.isEmpty()) {
            say(Remark.Kind.PLAIN, match.canUndo() ? "It is your move." : "You move first.");
        } else if (word.equals("help") || word.equals("?")) {
            say(Remark.Kind.PLAIN, dialogue.instructions());
        } else if (line.startsWith(Offers.PREFIX)) {
            Analysis.Choice choice = offers().playedBy(line);
            if (choice == null) {
                say(Remark.Kind.REFUSAL, "That move was for another position. Please choose again.");
            } else {
                dialogue.play(choice);
            }
        } else {
            beforeReply = word.equals("swap") ? new Table(match, layouts) : null;
            dialogue.answer(line);
        }
    }

    private void hear(Remark remark) {
        remarks.add(remark);
        if (remark.kind() == Remark.Kind.MOVE) {
            beforeReply = new Table(match, layouts);
        }
    }

    private void say(Remark.Kind kind, String text) {
        remarks.add(new Remark(kind, text, null));
    }

    private Offers offers() {
        Offers offers = new Offers(match);
        offers.choices().forEach(this::learnLayout);
        return offers;
    }

    private void learnLayout(Analysis.Choice choice) {
        layouts.merge(
                choice.from().game(),
                HeapWays.layoutFor(choice),
                (one, other) -> one.compareTo(other) > 0 ? one : other);
    }

    private String turn(boolean wantsList) {
        boolean hasEnded = dialogue.hasEnded();
        if (hasEnded) {
            dialogue.verdict();
        }
        Offers offers = offers();
        Table table = new Table(match, layouts);
        Position position = match.position();
        return JsonWriter.object(json -> {
            json.key("over").truth(hasEnded);
            json.key("canUndo").truth(match.canUndo());
            json.key("title").text(Placement.title(position.entry(), position.convention()));
            json.key("caption").text(table.shows(0) ? Placement.caption(position) : "");
            json.key("rule").text(dialogue.rule());
            json.key("remarks").objects(remarks, remark -> {
                json.key("kind").text(remark.kind().name().toLowerCase(Locale.ROOT));
                json.key("text").text(remark.text());
            });
            table.write(json);
            remarks.forEach(remark -> point(json, remark, table));
            if (!hasEnded) {
                json.key("choice").nested(choice -> {
                    offers.write(json, table);
                    json.key("instructions").text(dialogue.instructions());
                    json.key("wantsList").truth(wantsList);
                });
            }
        });
    }

    /** Shows on the table the move that a hint or a reply tells of. */
    private void point(JsonWriter json, Remark remark, Table table) {
        Analysis.Choice move = remark.move();
        Table before = beforeReply;
        if (move != null && remark.kind() == Remark.Kind.HINT) {
            Table.write(json, "hint", table.marks(move));
        } else if (move != null && before != null) {
            json.key("reply").nested(reply -> {
                before.write(json);
                Table.write(json, "marks", before.marks(move));
            });
        }
    }
}
