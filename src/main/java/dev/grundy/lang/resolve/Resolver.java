package dev.grundy.lang.resolve;

import dev.grundy.data.GraphFile;
import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.lang.syntax.Edge;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves one script, and the files and library games that it brings in. */
public final class Resolver {
    final Prelude prelude;
    final List<Unit> units = new ArrayList<>();
    final Map<Span, List<Symbol>> broughtIn = new HashMap<>();
    final List<Diagnostic> errors = new ArrayList<>();

    private final Map<String, Span> namedAt = new HashMap<>();
    private final FileAccess files;
    private final Scope scope;
    /** The names of each file that has been used; null for one that has errors. */
    private final Map<String, @Nullable Scope> used = new HashMap<>();

    private final Map<String, Source> beingRead = new LinkedHashMap<>();

    /** The names and the statements of the submission, if a key is read for one. */
    private final Scope submitted = new Scope();

    private List<Stmt> submission = List.of();

    private Resolver(Prelude prelude, FileAccess files, Scope scope) {
        this.prelude = prelude;
        this.files = files;
        this.scope = scope;
    }

    /** Resolves a script that starts with the names of {@code before}, which it leaves as they are. */
    public static Program resolve(Source script, Scope before, Prelude prelude, FileAccess files) {
        return resolve(script, FileResolver.Role.SCRIPT, before, prelude, files);
    }

    /** The same for text that was typed at a prompt, where an expression also declares {@code _}. */
    public static Program resolveTyped(Source input, Scope before, Prelude prelude, FileAccess files) {
        return resolve(input, FileResolver.Role.TYPED, before, prelude, files);
    }

    private static Program resolve(
            Source script, FileResolver.Role role, Scope before, Prelude prelude, FileAccess files) {
        return new Resolver(prelude, files, before.copy()).program(script, role);
    }

    /**
     * Resolves a key, whose {@code answers} are the only names that it takes from a submission. The submission sees none
     * of the key's. Each error that an answer can meet is the {@link Unit#fault} of a unit that it needs.
     */
    public static Program resolveKey(Source key, Source submission, Prelude prelude, FileAccess files) {
        Resolver resolver = new Resolver(prelude, files, new Scope());
        resolver.submission = ScriptParser.parseSubmission(submission);
        new FileResolver(resolver, resolver.submitted, FileResolver.Role.SUBMISSION, resolver.submission).resolve();
        return resolver.program(key, FileResolver.Role.KEY);
    }

    private Program program(Source script, FileResolver.Role role) {
        beingRead.put(identity(script), script);
        read(script, scope, role);
        return new Program(units, scope, broughtIn, namedAt, errors);
    }

    private void read(Source source, Scope into, FileResolver.Role role) {
        List<Stmt> statements = ScriptParser.parse(source);
        int before = errors.size();
        errors.addAll(unread(statements).map(Stmt.Unread::error).distinct().toList());
        boolean hasSyntaxErrors = errors.size() > before;
        new FileResolver(this, into, role, statements).resolve();
        if (hasSyntaxErrors) {
            errors.subList(before, errors.size()).sort(Comparator.comparingInt(error -> place(error, source)));
        }
    }

    private static Stream<Stmt.Unread> unread(List<Stmt> statements) {
        return statements.stream().filter(Stmt.Unread.class::isInstance).map(Stmt.Unread.class::cast);
    }

    /** What the submission means by a name. Text that mentions it and cannot be read is taken for a wrong answer. */
    Symbol answer(Expr.Name name, Stmt.Answers answers) {
        Symbol given = submitted.symbols.get(name.text());
        return given != null
                ? given
                : unread(submission)
                        .filter(text -> Doubts.words(text.span()).contains(name.text()))
                        .findFirst()
                        .map(text -> lost(name, text))
                        .orElseGet(() -> new Symbol(name, answers));
    }

    /** A name whose declaration could not be read. */
    Symbol lost(Expr.Name name, Stmt.Unread text) {
        Symbol symbol = new Symbol(name, text);
        symbol.home = new Unit(text);
        symbol.home.fault = text.error();
        units.add(symbol.home);
        return symbol;
    }

    /** Where an error comes among a file's. Those in the files that it reads come first. */
    private static int place(Diagnostic error, Source file) {
        Span span = error.span();
        return span != null && span.source().equals(file) ? span.start() : -1;
    }

    /** The names of a used file, or null if it has errors. A file that is used twice is read once. */
    @Nullable
    Scope use(Expr.Text name) {
        int before = errors.size();
        try {
            Source source = file(name);
            String path = identity(source);
            if (beingRead.containsKey(path)) {
                StringJoiner circle = new StringJoiner(" uses ");
                beingRead.values().forEach(file -> circle.add(file.name()));
                throw Problem.error("files cannot use each other in a circle")
                        .note(circle.add(source.name()).toString())
                        .help("move what they share into a file of its own");
            }
            if (!used.containsKey(path)) {
                Scope own = new Scope();
                beingRead.put(path, source);
                read(source, own, FileResolver.Role.USED);
                beingRead.remove(path);
                used.put(path, errors.size() == before ? own : null);
            }
            return used.get(path);
        } catch (Problem problem) {
            fail(problem.at(name.span()));
            return null;
        }
    }

    /** The edges in a file, or null if it has errors. */
    @Nullable
    List<Edge> edges(Expr.Text name) {
        try {
            return GraphFile.digraph(file(name));
        } catch (Problem problem) {
            fail(problem.at(name.span()));
            return null;
        }
    }

    private Source file(Expr.Text name) {
        Source source = files.read(name.value(), name.span().source());
        namedAt.putIfAbsent(source.name(), name.span());
        return source;
    }

    /** A built-in or library name. A library game is read when it is first named. */
    @Nullable
    Binding predefined(String name) {
        if (prelude.isBuiltin(name)) {
            return new Binding.Predefined(name);
        }
        Source library = scope.library.containsKey(name) ? null : prelude.library(name);
        if (library != null) {
            Scope own = new Scope();
            read(library, own, FileResolver.Role.USED);
            scope.library.put(name, own.symbols.get(name));
        }
        return scope.library.get(name);
    }

    void fail(Problem problem) {
        if (!hasGivenUp()) {
            errors.add(problem.diagnostic());
        }
    }

    boolean hasGivenUp() {
        return submission.isEmpty() && errors.size() >= ScriptParser.MOST_ERRORS;
    }

    /** A text that is in no file is known by its name, which is never a canonical path. */
    private String identity(Source source) {
        String path = source.path();
        return path == null ? source.name() : files.store().canonical(path);
    }
}
