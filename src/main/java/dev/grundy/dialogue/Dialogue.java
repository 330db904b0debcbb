package dev.grundy.dialogue;

import dev.grundy.dialogue.Remark.Kind;
import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Position;
import dev.grundy.render.Gestures;
import dev.grundy.render.MoveText;
import dev.grundy.render.Style;
import dev.grundy.report.Analysis;
import dev.grundy.run.play.Match;
import dev.grundy.session.Player;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Advances a match by what the player says, and tells what comes of it. Each remark is made as soon as it is true. */
public final class Dialogue {
    /** How many moves have a number that may be typed. */
    public static final int MOST_MOVES = 200;

    private final Match match;
    private final Player.StateReader states;
    private final Style style;
    private final Consumer<Remark> listener;

    public Dialogue(Match match, Player.StateReader states, Style style, Consumer<Remark> listener) {
        this.match = match;
        this.states = states;
        this.style = style;
        this.listener = listener;
    }

    /** The one spelling of a line that may be a word such as "hint". */
    public static String word(String line) {
        return (line.startsWith(":") ? line.substring(1) : line).toLowerCase(Locale.ROOT);
    }

    public String rule() {
        return "The player who cannot move " + (match.position().convention().stuckPlayerWins() ? "wins." : "loses.");
    }

    public boolean hasEnded() {
        return match.isOver() || match.isDrawnByRepetition();
    }

    /** How a move may be typed. The game must not be over. */
    public String instructions() {
        Analysis.Choice first = match.choices(1).shown().get(0);
        boolean hasWords = first.move().style() != Move.Style.TARGET || Gestures.of(first) != null;
        List<String> ways = new ArrayList<>(List.of("a move's number (`#1`)"));
        if (hasWords) {
            ways.add("its words (`" + MoveText.action(first, Wording.isSum(match.position())) + "`)");
        }
        if (!hasWords || !Placement.isLong(first.after().entry())) {
            ways.add("the state it leaves (`" + English.shorten(MoveText.after(first), 40) + "`)");
        }
        return "Type " + English.alternatives(ways) + ".";
    }

    /** Takes "hint", "swap", "undo" or a move, and gives whether the position has changed. */
    public boolean answer(String line) {
        return switch (word(line)) {
            case "hint" -> {
                hint();
                yield false;
            }
            case "swap" -> {
                announce(match::swap);
                yield true;
            }
            case "undo" -> undo();
            default -> move(line);
        };
    }

    /** Makes a move from the match's own list, and the reply. */
    public void play(Analysis.Choice choice) {
        String words = MoveText.action(choice, Wording.isSum(match.position()));
        make(new MoveReader.Reading(words, choice.after(), Wording.pointsIntoPicture(choice)));
    }

    /** Says how a game has ended, and where it was lost. */
    public void verdict() {
        if (!match.isOver()) {
            say(Kind.PLAIN, "The position has come round again, and neither side can force a win: a draw.");
        } else {
            boolean won = match.userHasWon();
            boolean userIsStuck = won == match.position().convention().stuckPlayerWins();
            say(
                    won ? Kind.WON : Kind.LOST,
                    (userIsStuck ? "You have" : "The engine has") + " no move. "
                            + (won ? "You win!" : "The engine wins."));
            if (won) {
                return;
            }
        }
        Match.Slip slip = match.slip();
        if (slip != null) {
            String prize = slip.had() == Outcome.N ? "win" : "draw";
            String course = !Placement.isLong(slip.before().entry())
                    ? ", from " + state(slip.before()) + " to " + state(slip.after())
                    : "";
            say(
                    Kind.PLAIN,
                    "You gave the " + prize + " away at your move " + slip.number() + course
                            + ". This would have kept it: " + Wording.told(slip.better(), slip.before(), style) + ".");
        } else if (match.isOver()) {
            say(Kind.PLAIN, "You made no mistake: each position that you moved from was already lost.");
        }
    }

    private boolean undo() {
        boolean isUndone = match.undo();
        if (!isUndone) {
            say(Kind.PLAIN, "There is no move to take back.");
        }
        return isUndone;
    }

    private boolean move(String line) {
        MoveReader.Reading reading;
        try {
            reading = new MoveReader(match, states).read(line);
        } catch (Problem refusal) {
            Diagnostic why = refusal.diagnostic();
            say(Kind.REFUSAL, why.message());
            why.help().forEach(help -> say(Kind.HELP, help));
            return false;
        }
        make(reading);
        return true;
    }

    private void make(MoveReader.Reading reading) {
        match.move(reading.after());
        say(
                Kind.MOVE,
                reading.isGesture() ? "You " + reading.spelling() + "." : "You leave " + state(match.position()) + ".");
        if (!match.isOver()) {
            announce(match::reply);
        }
    }

    private void announce(Supplier<Analysis.Choice> making) {
        Position before = match.position();
        Analysis.Choice move = making.get();
        listener.accept(new Remark(Kind.REPLY, "The engine's move: " + Wording.told(move, before, style) + ".", move));
    }

    private void hint() {
        Analysis.Choice best = match.bestMove();
        String lead = switch (match.outcome()) {
            case N -> "You can win: ";
            case DRAW -> "You cannot force a win, but this holds the draw: ";
            case P -> "This is a P-position: every move loses to best play. You could swap, or play for time: ";
        };
        listener.accept(new Remark(Kind.HINT, lead + Wording.told(best, match.position(), style) + ".", best));
    }

    private void say(Kind kind, String text) {
        listener.accept(new Remark(kind, text, null));
    }

    private static String state(Position position) {
        return MoveText.entry(position.entry());
    }
}
