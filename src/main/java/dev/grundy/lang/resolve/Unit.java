package dev.grundy.lang.resolve;

import dev.grundy.lang.syntax.Edge;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A statement, with all that the resolver found out about it. */
public final class Unit {
    private final Stmt statement;

    final IdentityHashMap<Expr.Name, Binding> bindings = new IdentityHashMap<>(8);

    final IdentityHashMap<Expr, List<Edge>> edges = new IdentityHashMap<>(1);
    /** Where each slot is introduced. */
    final List<Span> slots = new ArrayList<>();

    @Nullable
    Symbol lastValue;

    @Nullable
    Diagnostic fault;

    boolean isQuestion;

    Unit(Stmt statement) {
        this.statement = statement;
    }

    public Stmt statement() {
        return statement;
    }

    /** The first error of syntax or of names in the statement. A unit that has one cannot run. */
    public @Nullable Diagnostic fault() {
        return fault;
    }

    /** Whether it is a {@code check} or a {@code prove} of a key. */
    public boolean isQuestion() {
        return isQuestion;
    }

    /** These units, and those that declare the names in them, however indirectly. */
    public static Set<Unit> withNeeds(Collection<Unit> units) {
        Set<Unit> all = new HashSet<>(units);
        for (Deque<Unit> unseen = new ArrayDeque<>(units); !unseen.isEmpty(); ) {
            for (Binding binding : unseen.remove().bindings.values()) {
                if (binding instanceof Symbol symbol && symbol.home != null && all.add(symbol.home)) {
                    unseen.add(symbol.home);
                }
            }
        }
        return all;
    }

    /** How many slots its locals need. Parameters come first, then coordinates. */
    public int frameSize() {
        return slots.size();
    }

    /** The meaning of a name, where it is used or where it is introduced. */
    public Binding binding(Expr.Name name) {
        return Objects.requireNonNull(bindings.get(name));
    }

    /** Where a local is introduced. */
    public Span placeOf(Binding.Local local) {
        return slots.get(local.slot());
    }

    /** The slots that are read within a piece of the statement, but filled outside it. */
    public List<Integer> slotsRead(Span piece) {
        SortedSet<Integer> read = new TreeSet<>();
        bindings.forEach((name, binding) -> {
            if (binding instanceof Binding.Local local && piece.holds(name.span()) && !piece.holds(placeOf(local))) {
                read.add(local.slot());
            }
        });
        return List.copyOf(read);
    }

    /** Each name in the statement, with its meaning. */
    public Map<Expr.Name, Binding> bindings() {
        return Collections.unmodifiableMap(bindings);
    }

    /** The {@code _} that an expression declares when it is typed at a prompt. */
    public @Nullable Symbol lastValue() {
        return lastValue;
    }

    /** The symbols that the statement declares. */
    public List<Symbol> declared() {
        if (lastValue != null) {
            return List.of(lastValue);
        }
        return statement.declaredNames().stream()
                .map(name -> (Symbol) binding(name))
                .toList();
    }

    /** The edges of a digraph, written out or read from its file. */
    public List<Edge> edges(Expr digraph) {
        return Objects.requireNonNull(edges.get(digraph));
    }
}
