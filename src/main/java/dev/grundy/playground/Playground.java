package dev.grundy.playground;

import dev.grundy.playground.play.PlayedGame;
import dev.grundy.render.export.FileFormat;
import dev.grundy.report.Result;
import dev.grundy.run.play.Match;
import dev.grundy.session.Listener;
import dev.grundy.session.Player;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run of a script for the page. Its results and games are kept, to be saved and played by their ids. */
public final class Playground {
    /** A page could not hold the output of an endless loop. */
    private static final int MOST_RESULTS = 50_000;

    private static final long MOST_CHARACTERS = 40_000_000;

    private final Settings settings;
    private final Source script;
    private final Consumer<String> page;
    private final Map<Integer, Map<FileFormat, Supplier<byte[]>>> files = new HashMap<>();
    private final Map<Integer, PlayedGame> games = new HashMap<>();
    private int count;
    private long characters;
    private int lastWanted;

    /** Each outcome goes to the page as one JSON object, and so does the start of each statement. */
    public Playground(Settings settings, String path, String text, Consumer<String> page) {
        this.settings = settings;
        this.script = Source.ofFile(path, settings.files().store().lastName(path), text);
        this.page = page;
    }

    /** Runs the script, but no further than the outcome with that id. */
    public Status run(int lastWanted) {
        this.lastWanted = lastWanted;
        Status status = new Session(settings, this::offer).run(script, new Listener() {
            @Override
            public void started(Span statement) {
                if (statement.source().equals(script)) {
                    page.accept(Outcomes.started(statement));
                }
            }

            @Override
            public void result(Result result) {
                show(result);
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                page.accept(Outcomes.problem(diagnostic, script));
            }
        });
        settings.budget().resume();
        return status;
    }

    /** A result as a file, in one of the formats that it was offered in. */
    public byte[] export(int id, FileFormat format) {
        return Objects.requireNonNull(Objects.requireNonNull(files.get(id)).get(format))
                .get();
    }

    public String act(int id, String line) {
        return Objects.requireNonNull(games.get(id)).act(line);
    }

    private void show(Result result) {
        FileFormat.Context context = settings.platform().fileContext(result.statement(), settings.budget());
        View view = View.of(result, context, settings.files());
        files.put(count, view.files());
        send(Outcomes.result(count, result, view));
    }

    private void offer(Span statement, Match match, Player.StateReader states) {
        games.put(count, new PlayedGame(match, states));
        send(Outcomes.game(count, statement));
    }

    private void send(String outcome) {
        characters += outcome.length();
        if (count == MOST_RESULTS || characters > MOST_CHARACTERS) {
            throw Problem.limit("the script gives more results than a page can show")
                    .help("print less, or run the script with the `grundy` command");
        }
        page.accept(outcome);
        if (count++ == lastWanted) {
            settings.budget().interrupt();
        }
    }
}
