package dev.grundy.cli.repl;

import dev.grundy.editor.Completions;
import dev.grundy.editor.Draft;
import dev.grundy.render.Page;
import dev.grundy.source.English;
import dev.grundy.source.FileAccess;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** What Tab offers: the directives and their files, and otherwise what the draft of the input does. */
final class Tab implements Completer {
    private static final Pattern FILE_DIRECTIVE = Pattern.compile("(?s)\\s*:(?:load|save)\\s+\"?((?:.*/)?)(.*)");

    private final Function<String, Draft> drafts;
    private final FileAccess files;

    Tab(Function<String, Draft> drafts, FileAccess files) {
        this.drafts = drafts;
        this.files = files;
    }

    Completions at(String input, int offset) {
        String before = input.substring(0, offset);
        Matcher path = FILE_DIRECTIVE.matcher(before);
        if (path.matches()) {
            return Completions.files(
                    path.start(2), path.group(2), files.list(Directive.expandHome(path.group(1)), null));
        }
        if (before.matches("\\s*:\\S*")) {
            return Completions.words(before.indexOf(':'), before.strip(), HelpPages.DIRECTIVES);
        }
        return drafts.apply(input).completionsAt(offset);
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<Completions.Offer> offers = line instanceof InputParser.Word word ? word.offers() : List.of();
        int longest =
                offers.stream().mapToInt(offer -> offer.text().length()).max().orElse(0);
        int room = Math.max(10, reader.getTerminal().getWidth() - longest - 8);
        for (Completions.Offer offer : offers) {
            String description = English.shorten(Page.safe(offer.description()), room);
            candidates.add(new Candidate(
                    offer.text(), Page.safe(offer.text()), null, description, null, null, offer.spaceFollows()));
        }
    }
}
