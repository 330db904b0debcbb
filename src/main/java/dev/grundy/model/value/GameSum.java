package dev.grundy.model.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game as a script sees it: the sum of any number of rulesets, usually of one. */
public record GameSum(List<Ruleset> games, Convention convention) implements Playable {
    public static GameSum of(Ruleset game) {
        return new GameSum(List.of(game), Convention.NORMAL);
    }

    /** The ruleset, if there is just one. */
    public @Nullable Ruleset only() {
        return games.size() == 1 ? games.get(0) : null;
    }

    /** The ruleset of a value that is a game of just one, in normal play. */
    public static @Nullable Ruleset onlyInNormalPlay(Value value) {
        return value instanceof GameSum sum && sum.convention.isNormal() ? sum.only() : null;
    }

    @Override
    public GameSum under(Convention other) {
        return new GameSum(games, other);
    }
}
