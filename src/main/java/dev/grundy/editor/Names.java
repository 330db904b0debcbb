package dev.grundy.editor;

import dev.grundy.lang.parse.Outline;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that a text declares, and where each is in scope. Its offsets are those of spans. */
final class Names {
    private final List<Outline> statements;
    private final Map<Outline, List<Topic>> declared = new HashMap<>();
    private final Function<Span, List<Symbol>> broughtIn;

    /** The function gives the names that a {@code use} statement brings in. */
    Names(Source source, Function<Span, List<Symbol>> broughtIn) {
        this.statements = Outline.of(source);
        this.broughtIn = broughtIn;
    }

    static Topic topic(Symbol symbol) {
        return Topic.of(symbol.declaredName(), symbol.declaration().span());
    }

    List<Topic> declared() {
        return statements.stream()
                .flatMap(statement -> declaredBy(statement).stream())
                .toList();
    }

    /** The meaning of each word at an offset, given those with which the text starts, and which of them hide a vertex. */
    Map<String, Topic> at(int offset, Collection<Topic> atStart, Predicate<Topic> hidesVertex) {
        int here = indexAt(offset);
        // From the weakest claim on a name to the strongest.
        List<Topic> topics = new ArrayList<>();
        for (Outline statement : statements) {
            statement.vertices().stream()
                    .filter(vertex -> vertex.span().end() < offset)
                    .forEach(vertex -> topics.add(vertex(vertex)));
        }
        Collections.reverse(topics);
        topics.addAll(0, atStart);
        atStart.stream().filter(hidesVertex).forEach(topics::add);
        boolean inBody = here < statements.size() && statements.get(here).hasBodyAt(offset);
        if (inBody) {
            topics.addAll(justBelow(here));
        }
        for (Outline above : statements.subList(0, inBody ? here + 1 : here)) {
            topics.addAll(
                    above.isUse()
                            ? broughtIn.apply(above.span()).stream()
                                    .map(Names::topic)
                                    .toList()
                            : declaredBy(above));
        }
        if (here < statements.size() && offset >= statements.get(here).span().start()) {
            statements.get(here).locals().stream()
                    .filter(local -> local.inScope().test(offset))
                    .forEach(local -> topics.add(Topic.of(local.name(), local.binder())));
        }
        Map<String, Topic> byName = new LinkedHashMap<>();
        topics.forEach(topic -> byName.put(topic.name(), topic));
        return byName;
    }

    /** The name that is introduced, rather than used, by the word that starts at an offset. */
    @Nullable
    Topic introducedAt(int offset) {
        Outline statement = statements.get(indexAt(offset));
        List<Topic> introduced = new ArrayList<>(declaredBy(statement));
        statement.locals().forEach(local -> introduced.add(Topic.of(local.name(), local.binder())));
        statement.vertices().forEach(name -> introduced.add(vertex(name)));
        int typed = statement.span().source().typedOffsets().start(offset);
        return introduced.stream()
                .filter(topic -> Objects.requireNonNull(topic.declaration()).start() == typed)
                .findFirst()
                .orElse(null);
    }

    /** The statement that holds an offset, or else the next one. */
    private int indexAt(int offset) {
        return (int) statements.stream().filter(above -> above.end() < offset).count();
    }

    /** The unbroken run of definitions below a statement, with the nearest last. */
    private List<Topic> justBelow(int index) {
        List<Topic> below = new ArrayList<>();
        for (int i = index + 1; i < statements.size() && statements.get(i).isDefinition(); i++) {
            below.addAll(declaredBy(statements.get(i)));
        }
        Collections.reverse(below);
        return below;
    }

    private List<Topic> declaredBy(Outline statement) {
        return declared.computeIfAbsent(
                statement,
                own -> own.declared().stream()
                        .map(name -> Topic.of(name, own.span()))
                        .toList());
    }

    private static Topic vertex(Expr.Name name) {
        return new Topic(name.text(), name.text(), "A vertex of a digraph.", "", Place.of(name.span()));
    }
}
