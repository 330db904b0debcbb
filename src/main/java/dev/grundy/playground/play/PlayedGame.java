package dev.grundy.playground.play;

import dev.grundy.run.play.Match;
import dev.grundy.session.Player;

/** A match that the page advances, a line at a time. */
public final class PlayedGame {
    public PlayedGame(Match match, Player.StateReader states) {}

    public String act(String line) {
        return "{}";
    }
}
