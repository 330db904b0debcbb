package dev.grundy.editor;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.lang.resolve.Prelude;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One state of a text that is being written, and all that can be told about it without running it. */
public final class Draft {
    /**
     * An error of syntax or of names. Its place may be in a file that the text uses.
     *
     * @param here the place if it is in the text itself, and otherwise the name in the text that leads to its file
     */
    public record Mistake(Diagnostic diagnostic, Place place, Place here) {}

    /** A piece of the text that has one colour. */
    public record Token(Lexeme.Kind kind, int start, int end) {}

    private final Prelude prelude = new StandardPrelude();
    private final Source source;
    private final FileAccess files;
    /** The names from earlier inputs, if the text is typed at a prompt. */
    private final @Nullable Scope earlier;

    private final List<Lexeme> lexemes;
    private final Names names;
    private @Nullable Program program;

    private Draft(Source source, FileAccess files, @Nullable Scope earlier) {
        this.source = source;
        // Standard input may never end, and is the running script's to read.
        this.files = files.withoutInput();
        this.earlier = earlier;
        this.lexemes = Lexeme.of(source);
        this.names = new Names(source, use -> program().broughtIn().getOrDefault(use, List.of()));
    }

    /** The text of a script, which is kept at a path in the file store, or nowhere yet. */
    public static Draft script(String text, @Nullable String path, FileAccess files) {
        Source source = path == null
                ? Source.of("script", text)
                : Source.ofFile(path, files.store().lastName(path), text);
        return new Draft(source, files, null);
    }

    /** An input at a prompt, after those that gave these names. */
    public static Draft input(String text, Scope earlier, FileAccess files) {
        return new Draft(Source.of("prompt", text), files, earlier);
    }

    /** Any text has tokens, however wrong or unfinished. Only spaces and invisible characters lie between them. */
    public static List<Token> tokens(String text) {
        Source source = Source.of("", text);
        List<Token> tokens = new ArrayList<>();
        for (Lexeme lexeme : Lexeme.of(source)) {
            Place place = Place.of(new Span(source, lexeme.start(), lexeme.end()));
            tokens.add(new Token(lexeme.kind(), place.start(), place.end()));
        }
        return tokens;
    }

    /** The errors with which a run would stop before its first statement. One without a place is put at the start. */
    public List<Mistake> mistakes() {
        return program().errors().stream().map(this::mistake).toList();
    }

    private Mistake mistake(Diagnostic error) {
        Span start = new Span(source, 0, 0);
        Span place = Objects.requireNonNullElse(error.span(), start);
        Span here = place;
        while (!here.source().equals(source)) {
            here = program().namedAt().getOrDefault(here.source().name(), start);
        }
        return new Mistake(error, Place.of(place), Place.of(here));
    }

    /** The names that the text's own statements declare, from top to bottom, whether or not they parse. */
    public List<Topic> declarations() {
        return names.declared();
    }

    /** The meaning of each word that may be written at an offset. The user's names hide built-in ones. */
    public Map<String, Topic> topicsAt(int offset) {
        return names.at(source.typedOffsets().tidy(offset), topicsAtStart(), this::hidesVertex);
    }

    /** The meaning of the word that an offset is in, or just after; null if there is none, or it is not declared. */
    public @Nullable Topic helpAt(int offset) {
        int at = source.typedOffsets().tidy(offset);
        Lexeme word = lexemes.stream()
                .filter(lexeme -> lexeme.kind() == Lexeme.Kind.NAME || lexeme.kind() == Lexeme.Kind.KEYWORD)
                .filter(lexeme -> lexeme.start() <= at && at <= lexeme.end())
                .reduce((before, after) -> after)
                .orElse(null);
        if (word == null) {
            return null;
        }
        boolean mayBeName = Stmt.Verb.startedBy(word.word()).yields()
                && source.text().substring(word.end()).matches("(?s)\\s*[(\\[*].*");
        if (word.kind() == Lexeme.Kind.KEYWORD && !mayBeName) {
            return Reference.TOPICS.get(word.word());
        }
        Topic introduced = names.introducedAt(word.start());
        boolean isCalled = source.text().substring(word.end()).stripLeading().startsWith("(");
        return introduced != null
                ? introduced
                : names.at(word.start(), topicsAtStart(), topic -> isCalled || hidesVertex(topic))
                        .get(word.word());
    }

    private boolean hidesVertex(Topic topic) {
        return !topic.equals(Reference.TOPICS.get(topic.name())) || prelude.hidesVertex(topic.name());
    }

    /** Words, or in a string the names of files; nothing in a comment, or directly after a number or a string. */
    public Completions completionsAt(int offset) {
        int at = source.typedOffsets().tidy(offset);
        List<Lexeme> before = Lexeme.of(Source.of("", source.text().substring(0, at)));
        Lexeme last = before.isEmpty() ? null : before.get(before.size() - 1);
        if (last == null || last.end() < at) {
            return Completions.words(offset, "", topicsAt(offset).values());
        }
        return switch (last.kind()) {
            case NAME, KEYWORD -> {
                // A keyword goes by its text, so that `⊕` or `octal 0.7` is not taken for the start of a word.
                String prefix = last.kind() == Lexeme.Kind.NAME ? last.word() : last.text();
                yield Completions.words(
                        source.typedOffsets().start(last.start()),
                        prefix,
                        topicsAt(offset).values());
            }
            case SIGN -> Completions.words(offset, "", topicsAt(offset).values());
            case OPEN_STRING -> paths(last);
            case NUMBER, STRING, COMMENT -> new Completions(offset, List.of());
        };
    }

    private Completions paths(Lexeme string) {
        int name = Math.max(1, string.text().lastIndexOf('/') + 1);
        return Completions.files(
                source.typedOffsets().end(string.start() + name),
                string.text().substring(name),
                files.list(string.text().substring(1, name), source.path()));
    }

    private List<Topic> topicsAtStart() {
        List<Topic> topics = new ArrayList<>(Reference.TOPICS.values());
        if (earlier != null) {
            earlier.symbols().forEach(symbol -> topics.add(Names.topic(symbol)));
            topics.add(Reference.LAST_VALUE);
        }
        return topics;
    }

    /** Resolved when it is first needed, since that reads the files that the text names. */
    private Program program() {
        if (program == null) {
            try {
                program = earlier == null
                        ? Resolver.resolve(source, new Scope(), prelude, files)
                        : Resolver.resolveTyped(source, earlier, prelude, files);
            } catch (StackOverflowError deep) {
                Problem tooDeep = Problem.limit("the text is nested too deeply to be checked here");
                program = new Program(List.of(), new Scope(), Map.of(), Map.of(), List.of(tooDeep.diagnostic()));
            }
        }
        return program;
    }
}
