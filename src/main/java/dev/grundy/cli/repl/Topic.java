package dev.grundy.cli.repl;

import dev.grundy.lang.resolve.Symbol;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.builtin.Builtins;
import dev.grundy.run.library.Library;
import dev.grundy.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A word that {@code :help} explains and Tab completes.
 *
 * @param example an input that runs; may be empty
 */
record Topic(String name, String usage, String description, String example) {
    private static final List<Topic> WORDS = read("words.tsv");

    /** Every topic, by name. The user's names hide built-in ones, as they do in a script. */
    static Map<String, Topic> all(Collection<Symbol> declared) {
        Map<String, Topic> topics = new LinkedHashMap<>();
        for (Builtins.Subject subject : Builtins.SUBJECTS) {
            for (Builtin builtin : subject.builtins()) {
                topics.put(builtin.name(), of(builtin));
            }
        }
        games().forEach(game -> topics.put(game.name(), game));
        WORDS.forEach(word -> topics.merge(word.name(), word, (builtin, keyword) -> keyword.and(builtin)));
        for (Symbol symbol : declared) {
            if (!symbol.name().equals("_")) {
                Span text = symbol.declaration().span();
                topics.put(
                        symbol.name(), new Topic(symbol.name(), text.text().replace("\t", "    "), text.quote(), ""));
            }
        }
        return topics;
    }

    /** The games that are always in scope. */
    static List<Topic> games() {
        Builtin nim = Objects.requireNonNull(Builtins.named("Nim"));
        List<Topic> games = new ArrayList<>(List.of(of(nim)));
        Library.items()
                .forEach(game -> games.add(new Topic(game.name(), game.usage(), game.description(), game.example())));
        return games;
    }

    private static Topic of(Builtin builtin) {
        return new Topic(builtin.name(), builtin.usage(), builtin.description(), builtin.example());
    }

    /** For a word that is both a command and a function. */
    private Topic and(Topic function) {
        return new Topic(name, usage, description + " As `" + function.usage + "`: " + function.description, example);
    }

    private static List<Topic> read(String resource) {
        try (InputStream table = Objects.requireNonNull(Topic.class.getResourceAsStream(resource))) {
            return new String(table.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .map(row -> new Topic(row[0], row[1], row[2], row[3]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
