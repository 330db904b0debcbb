package dev.grundy.dialogue;

import dev.grundy.report.Analysis;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is said to the player.
 *
 * @param move the move that a reply or a hint tells of
 */
public record Remark(Kind kind, String text, Analysis.@Nullable Choice move) {
    /** What it is about. */
    public enum Kind {
        PLAIN,
        /** The move that the player has just made. */
        MOVE,
        REPLY,
        HINT,
        REFUSAL,
        /** What to type instead, after a refusal. */
        HELP,
        WON,
        LOST
    }
}
