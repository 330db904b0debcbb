package dev.grundy.model.value;

import java.util.Locale;

/** How a whole sum is played. */
public enum Convention {
    /** The player who cannot move loses, and there are no cycles. */
    NORMAL,
    /** The player who cannot move wins. */
    MISERE,
    /** As normal, but cycles are allowed, and play without end is a draw. */
    LOOPY;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** {@code misere(G)} for the spelling {@code G}. */
    public String around(String spelling) {
        return this == NORMAL ? spelling : word() + "(" + spelling + ")";
    }
}
