package dev.grundy.builtin;

import dev.grundy.game.CoinsGame;
import dev.grundy.game.Oracle;
import dev.grundy.game.ProductGame;
import dev.grundy.source.FileAccess;
import dev.grundy.value.GameSum;
import dev.grundy.value.Ruleset;
import java.util.HashMap;
import java.util.Map;

/** What built-ins use beside their arguments. It lasts as long as a script's names do. */
public final class Environment {
    private final Oracle oracle;
    private final FileAccess files;
    final Map<GameSum, ProductGame> products = new HashMap<>();
    final Map<Ruleset, CoinsGame> coinGames = new HashMap<>();

    public Environment(Oracle oracle, FileAccess files) {
        this.oracle = oracle;
        this.files = files;
    }

    public Oracle oracle() {
        return oracle;
    }

    FileAccess files() {
        return files;
    }
}
