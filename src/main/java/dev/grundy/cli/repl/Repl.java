package dev.grundy.cli.repl;

import dev.grundy.cli.Printer;
import dev.grundy.cli.ProgressLine;
import dev.grundy.cli.Streams;
import dev.grundy.editor.Draft;
import dev.grundy.engine.Budget;
import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.lang.resolve.Typos;
import dev.grundy.run.play.Match;
import dev.grundy.session.Listener;
import dev.grundy.session.Player;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.English;
import dev.grundy.source.FileStore;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Reads inputs and runs them in one session, until the user leaves. */
public final class Repl {
    private final Console console;
    private final PromptReader reader;
    private final Settings settings;
    private final boolean json;
    private Session session;
    private @Nullable String loaded;
    private boolean timing;
    private boolean leaving;

    Repl(
            Terminal terminal,
            Streams streams,
            Settings settings,
            ProgressLine progress,
            boolean json,
            @Nullable Path history) {
        this.console = new Console(terminal, streams, settings.budget(), progress);
        this.settings = settings;
        this.json = json;
        this.session = newSession();
        this.reader =
                new PromptReader(terminal, streams.out().style(), new Tab(this::draft, settings.files()), history);
    }

    /** Runs the files and the code, and then the prompt, on the process's terminal. */
    public static void open(Streams streams, Settings settings, boolean json, List<String> files, List<String> code) {
        Path history = settings.files().allowsFiles() ? QuietHistory.file() : null;
        try (Terminal terminal = SystemTerminal.open();
                ProgressLine progress = new ProgressLine(streams.err(), settings.budget())) {
            new Repl(terminal, streams, settings, progress, json, history).run(files, code);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays a script's game on the process's terminal. */
    public static void playOnce(
            Streams streams, Budget budget, ProgressLine progress, Match match, Player.StateReader states) {
        try (Terminal terminal = SystemTerminal.open()) {
            new PlayDialogue(new Console(terminal, streams, budget, progress), match, states).run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void run(List<String> files, List<String> code) {
        console.say("grundy: impartial games. Try `sum Nim at (3, 4, 5)`, or :help. Ctrl-D leaves.");
        files.forEach(file -> reporting(() -> load(file)));
        code.forEach(this::take);
        while (!leaving) {
            String input = reader.read();
            if (input == null) {
                return;
            }
            take(input);
        }
    }

    /** A paste may hold directives. The lines between them run together, as a script. */
    private void take(String input) {
        StringBuilder code = new StringBuilder();
        for (String line : input.lines().toList()) {
            Directive directive = directive(line, code);
            if (directive == null) {
                code.append(line).append('\n');
            } else {
                reporting(() -> enter(code.toString(), timing));
                code.setLength(0);
                reporting(() -> obey(directive));
            }
        }
        reporting(() -> enter(code.toString(), timing));
    }

    private @Nullable Directive directive(String line, CharSequence codeAbove) {
        Directive bare = Directive.bare(line);
        if (bare == null) {
            return Directive.of(line);
        }
        boolean isName = session.scope().symbols().stream()
                .anyMatch(symbol -> symbol.name().equals(bare.word()));
        return isName || ScriptParser.isUnfinished(codeAbove.toString()) ? null : bare;
    }

    private void obey(Directive directive) {
        String argument = directive.argument();
        if (!argument.isEmpty() && List.of("games", "reload", "reset", "quit").contains(directive.word())) {
            throw Problem.error("nothing may follow `:" + directive.word() + "`");
        }
        switch (directive.word()) {
            case "help", "h", "?" ->
                console.show(page -> {
                    if (argument.isEmpty()) {
                        HelpPages.OVERVIEW.lines().forEach(page::line);
                    } else {
                        HelpPages.topic(argument, draft("").topicsAt(0), page);
                    }
                });
            case "games" -> console.show(page -> HelpPages.games(session.scope().symbols(), page));
            case "load" -> load(permitted(directive));
            case "reload" -> reload();
            case "save" -> save(permitted(directive));
            case "time" -> time(argument);
            case "reset" -> {
                session = newSession();
                console.say("Every name is forgotten.");
            }
            case "quit", "exit", "q" -> leaving = true;
            default -> {
                List<String> known = HelpPages.DIRECTIVES.stream()
                        .map(topic -> topic.name().substring(1))
                        .toList();
                String near = Typos.nearest(directive.word(), known);
                throw Problem.error("there is no command `:" + directive.word() + "`")
                        .help(near != null ? "did you mean `:" + near + "`?" : "`:help` lists them");
            }
        }
    }

    private void enter(String code, boolean timed) {
        if (!code.isBlank()) {
            Source source = Source.of("prompt", code.stripTrailing());
            work(printer(), timed, listener -> session.enter(source, listener));
        }
    }

    private void load(String file) {
        Source source = settings.files().script(file);
        // Even if it fails: the user will mend it and reload.
        loaded = file;
        Printer printer = new Printer(console.streams(), json, file);
        Status status = work(printer, timing, listener -> session.run(source, listener));
        printer.finish(status);
        console.say(
                status.isComplete()
                        ? "Loaded " + file + "."
                        : "Nothing was declared. :reload tries " + file + " again.");
    }

    private void reload() {
        if (loaded == null) {
            throw Problem.error("no file has been loaded yet").help("start with `:load homework.game`");
        }
        load(loaded);
    }

    private void save(String name) {
        FileStore store = settings.files().store();
        String file = store.beside(null, name);
        if (Files.isDirectory(Path.of(file))) {
            throw Problem.error("`" + file + "` is a folder, not a file");
        }
        String script = session.script(file);
        if (script.isEmpty()) {
            throw Problem.error("nothing has been declared, so there is nothing to save");
        }
        if (Files.exists(Path.of(file))) {
            console.say(file + " already exists.");
            String answer = console.ask("Replace it? [y/N] ");
            if (answer == null || !answer.matches("(?i)y|yes")) {
                console.say("Nothing was saved.");
                return;
            }
        }
        store.output(file).replace(script.getBytes(StandardCharsets.UTF_8));
        console.say("Saved " + file + ".");
    }

    private void time(String code) {
        if (code.isEmpty() || code.equals("on") || code.equals("off")) {
            timing = code.isEmpty() ? !timing : code.equals("on");
            console.say("Timing is " + (timing ? "on." : "off."));
        } else {
            enter(code, true);
        }
    }

    private Status work(Printer printer, boolean timed, Function<Listener, Status> run) {
        ProgressLine progress = console.progress();
        console.renewBudget();
        long start = System.nanoTime();
        long statesBefore = settings.budget().states();
        Status status = progress.during(() -> run.apply(progress.around(printer)));
        if (timed) {
            String seconds = BigDecimal.valueOf((System.nanoTime() - start) / 1_000_000, 3) + " s";
            String states = English.count(settings.budget().states() - statesBefore, "new state");
            console.show(page -> page.line(seconds + ", " + states, page.style()::dim));
        }
        return status;
    }

    private String permitted(Directive directive) {
        if (!settings.files().allowsFiles()) {
            throw Problem.error("`:" + directive.word() + "` cannot be used under `--no-files`");
        }
        return directive.file();
    }

    private void reporting(Runnable action) {
        if (!leaving) {
            printer().reporting(() -> {
                action.run();
                return Status.OK;
            });
        }
    }

    private Printer printer() {
        return new Printer(console.streams(), json, "prompt");
    }

    private Draft draft(String input) {
        return Draft.input(input, session.scope(), settings.files());
    }

    private Session newSession() {
        return new Session(settings, (statement, match, states) -> new PlayDialogue(console, match, states).run());
    }
}
