package dev.grundy.cli.repl;

import dev.grundy.render.Page;
import dev.grundy.source.English;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** What Tab offers: names with their descriptions, or files. */
final class Completions implements Completer {
    private final Supplier<Collection<Topic>> topics;

    Completions(Supplier<Collection<Topic>> topics) {
        this.topics = topics;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (!(line instanceof InputParser.Word word)) {
            return;
        }
        if (word.expected() == InputParser.Expected.PATH) {
            files(word.word(), candidates);
        } else if (word.expected() == InputParser.Expected.NAME) {
            names(word.word(), reader.getTerminal().getWidth(), candidates);
        }
    }

    private void names(String start, int width, List<Candidate> candidates) {
        List<Topic> found = topics.get().stream()
                .filter(topic -> topic.name().regionMatches(true, 0, start, 0, start.length()))
                .filter(topic -> topic.name().startsWith(":") == start.startsWith(":"))
                .toList();
        int longest =
                found.stream().mapToInt(topic -> topic.name().length()).max().orElse(0);
        for (Topic topic : found) {
            String description = English.shorten(Page.safe(topic.description()), Math.max(10, width - longest - 8));
            boolean spaceFollows = topic.usage().startsWith(topic.name() + " ");
            candidates.add(new Candidate(topic.name(), topic.name(), null, description, null, null, spaceFollows));
        }
    }

    private static void files(String start, List<Candidate> candidates) {
        String folder = start.substring(0, start.lastIndexOf('/') + 1);
        String prefix = start.substring(folder.length());
        try (Stream<Path> files = Files.list(Path.of(Directive.expandHome(folder)))) {
            files.forEach(file -> {
                boolean isFolder = Files.isDirectory(file);
                String name = file.getFileName() + (isFolder ? "/" : "");
                if (name.startsWith(prefix) && (!name.startsWith(".") || !prefix.isEmpty())) {
                    String kind = isFolder ? "folder" : name.endsWith(".game") ? "script" : "file";
                    candidates.add(new Candidate(folder + name, Page.safe(name), null, kind, null, null, false));
                }
            });
        } catch (IOException | UncheckedIOException | InvalidPathException noSuchFolder) {
            // There is nothing to offer.
        }
    }
}
