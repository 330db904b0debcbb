package dev.grundy.cli.repl;

import dev.grundy.dialogue.Dialogue;
import dev.grundy.dialogue.Remark;
import dev.grundy.dialogue.Wording;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.MoveText;
import dev.grundy.report.Analysis;
import dev.grundy.run.play.Match;
import dev.grundy.session.Player;
import java.util.Objects;

/** One game against the engine, on a terminal. */
final class PlayDialogue {
    /** How many moves are listed at each turn. */
    private static final int FEW_MOVES = 12;

    private final Console console;
    private final Match match;
    private final Dialogue dialogue;

    PlayDialogue(Console console, Match match, Player.StateReader states) {
        this.console = console;
        this.match = match;
        this.dialogue = new Dialogue(match, states, console.style(), remark -> show(remark, console));
    }

    void run() {
        console.say("You move first. " + dialogue.rule());
        if (!match.isOver()) {
            instructions();
        }
        while (!dialogue.hasEnded()) {
            showPosition();
            // Where each move takes a line or more, a dozen would push the position off the screen.
            Analysis.Choice first = match.choices(1).shown().get(0);
            boolean isWide = !Wording.pointsIntoPicture(first)
                    && (Gestures.of(first) instanceof Gesture.Take
                            || MoveText.target(first).length() > console.style().width() - 20);
            listMoves(isWide ? FEW_MOVES / 4 : FEW_MOVES);
            if (!turn()) {
                console.say("You left the game.");
                return;
            }
        }
        dialogue.verdict();
    }

    private void showPosition() {
        console.show(page -> {
            page.line("");
            PlayScreen.position(match, page);
        });
    }

    /** Asks until the position changes. Returns false if the user leaves. */
    private boolean turn() {
        while (true) {
            String answer = Objects.requireNonNullElse(console.ask("your move> "), "quit");
            switch (Dialogue.word(answer)) {
                case "quit", "exit" -> {
                    return false;
                }
                case "" -> console.say("Type a move, or help; quit leaves the game.");
                case "help", "?" -> instructions();
                case "moves" -> listMoves(Dialogue.MOST_MOVES);
                default -> {
                    if (dialogue.answer(answer)) {
                        return true;
                    }
                }
            }
        }
    }

    private void instructions() {
        console.say(dialogue.instructions() + " Also: hint, undo, swap (the engine moves for you), moves, quit.");
    }

    private void listMoves(int most) {
        console.show(page -> PlayScreen.moves(match, most, page));
    }

    private static void show(Remark remark, Console console) {
        String text = remark.text();
        console.show(page -> {
            switch (remark.kind()) {
                case REFUSAL -> page.wrap(text, 2, page.style()::bad);
                case HELP -> page.wrap("  " + text, 2);
                case WON -> page.wrap(text, 0, page.style()::good);
                case LOST -> page.wrap(text, 0, page.style()::bold);
                case PLAIN, MOVE, REPLY, HINT -> page.wrap(text, 0);
            }
        });
    }
}
