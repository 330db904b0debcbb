package dev.grundy.session;

import dev.grundy.lang.parse.Lexeme;
import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Prelude;
import dev.grundy.lang.resolve.Scope;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.builtin.Builtins;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes a session's declarations as one script, in which each name keeps its meaning. A declaration
 * that was replaced is left out, unless another still needs it; then it gets a name of its own.
 */
final class SavedScript {
    /** A source that ran to its end, with its statements and those that it brought in. */
    record Input(Source source, List<Unit> units) {}

    /** Any command would do: a body cannot name a declaration beyond one. */
    private static final String BARRIER = "print \"\" if false;  # the bodies above keep the built-in meanings\n";

    private final List<Input> inputs;
    private final Prelude prelude;
    private final FileAccess files;
    private final String file;
    private final Set<Unit> kept = new HashSet<>();
    private final Map<Symbol, String> newNames = new HashMap<>();
    /** The names that the files used so far have declared. */
    private final Set<String> usedNames = new HashSet<>();

    private final StringBuilder text = new StringBuilder();

    SavedScript(List<Input> inputs, Scope scope, Prelude prelude, FileAccess files, String file) {
        this.inputs = inputs;
        this.prelude = prelude;
        this.files = files;
        this.file = file;
        Set<Symbol> current = new HashSet<>(scope.symbols());
        current.removeIf(symbol -> symbol.name().equals("_"));
        keep(current);
    }

    String text() {
        inputs.forEach(this::write);
        return text.toString();
    }

    private void keep(Set<Symbol> current) {
        List<Unit> own = inputs.stream()
                .flatMap(input -> input.units().stream().filter(unit -> isOwn(unit, input)))
                .toList();
        kept.addAll(Unit.withNeeds(own.stream()
                .filter(unit -> unit.declared().stream().anyMatch(current::contains))
                .toList()));
        own.stream()
                .filter(kept::contains)
                .flatMap(unit -> unit.declared().stream())
                .filter(symbol -> !current.contains(symbol))
                .forEach(symbol -> newNames.put(symbol, freshName(symbol.name())));
    }

    private String freshName(String old) {
        String stem = old.equals("_") ? "value" : old.replaceAll("['’′]", "");
        for (int i = 1; ; i++) {
            String name = stem + "_" + i;
            if (!newNames.containsValue(name)
                    && inputs.stream()
                            .flatMap(input -> input.units().stream())
                            .noneMatch(unit -> unit.statement().span().text().contains(name))) {
                return name;
            }
        }
    }

    private static boolean isOwn(Unit unit, Input input) {
        return unit.statement().span().source().equals(input.source());
    }

    private void write(Input input) {
        Map<Span, Unit> own = new HashMap<>();
        for (Unit unit : input.units()) {
            if (isOwn(unit, input)) {
                own.put(unit.statement().span(), unit);
            } else if (files.isFrom(unit.statement().span().source(), file)) {
                throw Problem.error("the session uses `" + file + "`, so saving there would lose its declarations")
                        .help("choose another name");
            }
        }
        NavigableMap<Integer, Lexeme> lexemes = new TreeMap<>();
        Lexeme.of(input.source()).forEach(word -> lexemes.put(word.start(), word));
        int runStart = text.length();
        for (Stmt statement : ScriptParser.parse(input.source())) {
            Unit unit = own.get(statement.span());
            if (unit == null || kept.contains(unit)) {
                // A body above would take this for the built-in that it meant.
                if (statement instanceof Stmt.Definition definition
                        && prelude.names().contains(definition.name().text())
                        && runStart > 0) {
                    text.insert(runStart, BARRIER);
                    runStart = 0;
                }
                write(statement.span(), unit, lexemes);
            }
            runStart = statement instanceof Stmt.Definition ? runStart : text.length();
        }
        input.units().stream()
                .filter(unit ->
                        !isOwn(unit, input) && !unit.statement().span().source().isLibrary())
                .forEach(unit -> unit.declared().forEach(symbol -> usedNames.add(symbol.name())));
    }

    /** Writes one statement; a {@code use} has no unit. */
    private void write(Span statement, @Nullable Unit unit, NavigableMap<Integer, Lexeme> lexemes) {
        Source source = statement.source();
        Map<Integer, Binding> meanings = new HashMap<>();
        // Whether a line continues the one above depends on how both are indented.
        String indent = source.text().substring(source.line(statement.line()).start(), statement.start());
        text.append(statement.text().contains("\n") ? indent.replaceAll("\\S.*", "") : "");
        if (unit != null) {
            unit.bindings().forEach((name, binding) -> meanings.put(name.span().start(), binding));
            if (unit.lastValue() != null) {
                text.append("let ").append(newNames.get(unit.lastValue())).append(" = ");
            }
        }
        int copied = statement.start();
        List<Lexeme> words =
                List.copyOf(lexemes.subMap(statement.start(), statement.end()).values());
        for (int i = 0; i < words.size(); i++) {
            Lexeme word = words.get(i);
            text.append(source.text(), copied, word.start());
            text.append(
                    namesFile(words, i, meanings)
                            ? path(words.subList(i, words.size()), statement)
                            : name(word, meanings.get(word.start()), statement));
            copied = word.end();
        }
        text.append('\n');
    }

    private String name(Lexeme word, @Nullable Binding meaning, Span statement) {
        if (meaning instanceof Binding.Vertex vertex) {
            // The digraph that let it go bare may have been left out.
            return Spelling.of(new Str(vertex.name()));
        }
        if (!(meaning instanceof Symbol symbol)) {
            return word.text();
        }
        Span home = symbol.declaration().span();
        boolean isBelow = home.source().equals(statement.source()) && home.start() > statement.start();
        if (isBelow && !newNames.containsKey(symbol) && usedNames.contains(symbol.name())) {
            throw Problem.error("in a script, `" + symbol.name() + "` here would mean the one from a used file")
                    .at(statement)
                    .help("declare these again with another name for `" + symbol.name() + "`");
        }
        return newNames.getOrDefault(symbol, word.text());
    }

    private static boolean namesFile(List<Lexeme> words, int index, Map<Integer, Binding> meanings) {
        if (index >= 2 && Builtins.roleOf(meanings.get(words.get(index - 2).start())) == Builtin.Role.FILE_READER) {
            return true;
        }
        return index >= 1
                && words.get(index).kind() == Lexeme.Kind.STRING
                && Set.of("use", "digraph").contains(words.get(index - 1).text());
    }

    /** The path at the start of these words, as the saved script's folder sees it. */
    private String path(List<Lexeme> words, Span statement) {
        String from = files.store().folderOf(statement.source().path());
        String to = files.store().folderOf(file);
        Lexeme word = words.get(0);
        if (from.equals(to)) {
            return word.text();
        }
        if (word.kind() != Lexeme.Kind.STRING
                || (words.size() > 1 && words.get(1).text().equals("+"))) {
            throw Problem.error("this computes the name of a file, which would be looked for in another folder")
                    .at(statement)
                    .help("save the script in `" + from + "`");
        }
        String name = word.string(statement.source());
        String renamed = name.equals("-") ? name : files.store().rename(name, from, to);
        return renamed.equals(name) ? word.text() : Spelling.of(new Str(renamed));
    }
}
